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


def test_every_translation_keeps_its_placeholders_and_the_tables_own_words():
    for (_, source, _), (forms, _) in messages(I18N / "trix_ar.ts").items():
        for form in forms:
            assert set(re.findall(r"{\w+}", form)) == set(re.findall(r"{\w+}", source))
            assert not re.search("خدع|حيلة", form)


def test_lupdate_has_missed_no_call():
    """It passes silently over f-strings and keyword arguments."""
    known = {source for _, source, _ in messages(I18N / "trix_ar.ts")}
    for file in (translate.ROOT / "trix_desktop" / "ui").rglob("*.py"):
        for call in ast.walk(ast.parse(file.read_text("utf-8"))):
            name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
            if name in ("self.tr", "translate"):
                assert ast.literal_eval(call.args[name == "translate"]) in known
                assert not call.keywords
