from trix_desktop import text


def test_a_name_cannot_steer_a_terminal_or_reorder_the_text_around_it():
    assert text.plain_name(" \u202eAbu\u2069\n\x1b[2JSamir\ud800 ") == "Abu [2JSamir"


def test_a_name_keeps_its_letters_and_joiners_up_to_the_limit():
    assert text.plain_name("أبو\u200cسمير <b>") == "أبو\u200cسمير <b>"
    assert text.plain_name("x" * 99) == "x" * text.MAX_NAME_LENGTH


def test_brackets_inside_strings_are_not_nesting():
    assert not text.nested_too_deep('{"a": "\\"' + "[" * 99 + '"}')
    assert text.nested_too_deep('{"a": ' + "[" * 99)
