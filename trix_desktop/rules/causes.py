"""Why a record is refused, kept in parts so that the window can say it in the reader's language."""

from trix_desktop.errors import BadInput


class Cause(BadInput):
    """A sentence from the `causes` catalogue, and the values for its placeholders.

    A value may be another Cause. As text it is the English line that the `trix` command prints.
    """

    def __init__(self, sentence: str, **values: object) -> None:
        super().__init__(sentence.format(**values) if values else sentence)
        self.sentence, self.values = sentence, values
