from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken


def test_a_percent_sign_is_of_the_same_script_as_its_digits(launch):
    me = launch(language="ar")
    assert spoken(words.percent(0)) == "0%"
    me.trix.settings.change(arabic_digits=True)
    assert spoken(words.percent(50)) == "٥٠٪"
