"""The catalogues under i18n/ are complete, current and compiled. See tools/translate.py."""

import ast
import re
import shutil
import xml.etree.ElementTree as ET

import pytest
from PySide6.QtCore import QTranslator

from tools import translate

I18N = translate.ROOT / "i18n"
# A count for each of the language's plural forms, in Qt's order.
COUNTS = {"ar": (0, 1, 2, 3, 11, 100), "en": (1, 2)}

CARD = r"{(card|other|better|worse)}"
# Each kind of fault that the Arabic has had, with its pattern and an example.
FAULTS = {
    "a trick is not a ruse": ("خدع|حيلة", "آخر خدعة"),
    "it reads as a man's name": (r"\b(برهان|سليم)\b", "العب برهان"),
    "a card's name needs no word before it": (f"ورقة {CARD}", "احتفظ بورقة {worse}"),
    "a card's name may be of either gender": (
        f"{CARD} (لم |لا |قد )?(تأخذ|تحمي|تنزل|تفتح|تضمن|آمنة|محمية|مناسبة)",
        "{card} لم تنزل بعد",
    ),
    "a name may be the reader's, or a woman's": (
        r"{name} (لم |لا |قد )?(ي(?!وم)\w{3,}|أخذ|أكل|لعب|غادر|فاز|ربح|خسر|دبّل)\b",
        "{name} يلعب",
    ),
    "a seat's tag may be the reader's, or a woman's": (
        r"^(أنهى|غائب|غادر|جاهز|يشاهد|يكشف)\b(?! (المضيف|الطاولة))",
        "أنهى ثالثًا",
    ),
    "a calque": (r"قوانين البيت|قواعد البيت|\b(لل|ال)يد\b|\bقم ب|\bتم ال", "قوانين البيت"),
    "a bot is known by its play": ("عصبية|شبكة (الصعب|الخبير)", "شبكة عصبية"),
    "the computer is the bot, and the machine a device": ("هذا الكمبيوتر|حاسوب", "على الحاسوب"),
}
# What the English says, and what the Arabic must then say.
TERMS = {
    "house rules": "قوانين اللعب",
    r"\breplay\b": "شاهد",
    r"\bstakes?\b(?<!at stake)": "رهان",
    r"\bkingdoms?\b(?!})": "مملك|ممالك",
    r"\bdoubling\b": "دبيل|دبّل",
    "king of hearts": "شيخ",
    r"\bdealer\b": "موزّع",
    r"\bcoach\b": "مدرّب",
    r"\brelay\b": "وسيط",
    r"\binvitation\b": "دعوة",
}


def arabic():
    """Returns every English source with each of its Arabic forms."""
    catalogue = messages(I18N / "trix_ar.ts")
    return [(source, form) for (_, source, _), (forms, _) in catalogue.items() for form in forms]


def messages(catalogue):
    return {
        (context.findtext("name"), message.findtext("source"), message.findtext("comment")): (
            [form.text for form in message.iter("numerusform")]
            or [message.findtext("translation")],
            message.find("translation").get("type"),
        )
        for context in ET.parse(catalogue).getroot()
        for message in context.iter("message")
    }


@pytest.mark.parametrize("language", COUNTS)
def test_no_string_is_stale_missing_or_untranslated(language, tmp_path):
    committed = I18N / f"trix_{language}.ts"
    translate.extract(language, fresh := shutil.copy(committed, tmp_path))
    assert messages(fresh) == messages(committed)
    assert [
        key for key, (forms, state) in messages(committed).items() if state or not all(forms)
    ] == []


@pytest.mark.parametrize("language", COUNTS)
def test_the_compiled_catalogue_is_current(language):
    translator = QTranslator()
    assert translator.load(str(I18N / f"trix_{language}.qm"))
    for key, (forms, _) in messages(I18N / f"trix_{language}.ts").items():
        counts = COUNTS[language] if len(forms) > 1 else (-1,)
        assert [translator.translate(*key, count) for count in counts] == forms


def test_every_translation_keeps_its_placeholders():
    for (_, source, _), (forms, _) in messages(I18N / "trix_ar.ts").items():
        for form in forms:
            assert set(re.findall(r"{\w+}", form)) == set(re.findall(r"{\w+}", source))


@pytest.mark.parametrize(("fault", "pattern", "example"), [(k, *v) for k, v in FAULTS.items()])
def test_the_arabic_has_none_of_the_known_faults(fault, pattern, example):
    assert re.search(pattern, example)
    assert [form for _, form in arabic() if re.search(pattern, form)] == [], fault


@pytest.mark.parametrize(("english", "term"), TERMS.items())
def test_a_term_is_always_said_the_same_way(english, term):
    uses = [form for source, form in arabic() if re.search(english, source, re.IGNORECASE)]
    assert uses
    assert [form for form in uses if not re.search(term, form)] == []


def test_the_word_for_a_colour_is_never_used_of_a_suit():
    uses = {source for source, form in arabic() if re.search(r"\b[وفب]?(ال)?(لون|ألوان)", form)}
    assert {source for source in uses if "colour" not in source} == {"Suits"}  # Two or four.


def test_lupdate_has_missed_no_call():
    """It passes silently over f-strings and keyword arguments."""
    known = {source for _, source, _ in messages(I18N / "trix_ar.ts")}
    for file in (translate.ROOT / "trix_desktop" / "ui").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
            if name in ("self.tr", "translate"):
                assert ast.literal_eval(call.args[name == "translate"]) in known
                assert not call.keywords
