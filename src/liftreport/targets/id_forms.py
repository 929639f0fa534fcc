"""SQL for the forms in which ids are compared with opt-outs."""

from liftreport.sources.cells.text import literal

_PLAIN = r"[0-9A-Za-z_-]+|[A-Za-z][0-9A-Za-z_.@+-]*"
_PHONE = r"[+0-9 ()-]+"
_DRESSING = r"""[\pC\pZ\x{FE00}-\x{FE0F}'"`\x{B4}\x{2018}-\x{201F}\x{AB}\x{BB}]"""
"""Invisible characters, spaces and quotes."""
_WIDE = "".join(map(chr, range(0xFF01, 0xFF5F)))
_NARROW = "".join(map(chr, range(0x21, 0x7F)))
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_THOUSANDS = r"[1-9]\d{0,2}((,\d{2,3})*,\d{3}(\.0+)?|(\.\d{3})+(,0+)?)"

LOST = r"\d([.,]\d+)?e\+\d+|\d[.,]\d+e\d+"
"""A key in scientific notation, such as 1.23457e+18."""
REPLACED = r"#(name\?|value!|ref!|num!|div/0!)|\d{4}-\d\d-\d\d00:00:00"
"""The key of an error or a date that a spreadsheet put in the place of an id."""

SHAPE = (
    "CASE WHEN contains(key, '@') THEN 'address' WHEN NOT regexp_matches(key, '[0-9]') THEN 'letters' "
    r"WHEN regexp_matches(key, '\pL') THEN 'letters and digits' ELSE 'digits' END"
)
"""What an id is made of."""
IS_LONG = "strlen(key) BETWEEN 16 AND 38 AND regexp_full_match(key, '[1-9][0-9]+')"
"""Whether an id has more digits than a spreadsheet keeps."""
_FITS_A_FLOAT = f"key::HUGEINT >= {2**55} AND key::HUGEINT::DOUBLE::HUGEINT = key::HUGEINT"
LOOKS_ROUNDED = f"(rtrim(substr(key, 16), '0') = '' OR ({_FITS_A_FLOAT}))"
"""Whether a long id has only zeros after 15 digits, or is one of the few that a float can hold."""


def key_sql(cell: str) -> str:
    """An id without what programs and people add to it: letter case, quotes, ="...", 1,234 or a final .0."""
    narrow = f"translate(nfc_normalize({cell}), {literal(_WIDE + _DASHES)}, {literal(_NARROW + '-' * len(_DASHES))})"
    folded = f"replace(lower(upper({narrow})), 'ß', 'ss')"
    text = f"CASE WHEN strlen({cell}) = length({cell}) THEN lower({cell}) ELSE {folded} END"
    bare = f"ltrim(regexp_replace({text}, {literal(_DRESSING)}, '', 'g'), '=+')"
    number = (
        rf"CASE WHEN regexp_full_match(bare, '{_THOUSANDS}') "
        r"THEN regexp_replace(bare, '[.,](0{1,2}|0{4,})$|[.,]', '', 'g') "
        r"ELSE regexp_replace(bare, '^(-?\d+)[.,]0+$', '\1') END"
    )
    dressed = f"list_transform([{bare}], lambda bare: {number})[1]"  # works `bare` out once
    # The first two cases give what the last would, and are quicker.
    return (
        f"CASE WHEN regexp_full_match({cell}, '{_PLAIN}') THEN lower({cell}) "
        f"WHEN regexp_full_match({cell}, '{_PHONE}') THEN ltrim(replace({cell}, ' ', ''), '+') ELSE {dressed} END"
    )


def unpadded_sql(key: str) -> str:
    """A key without its leading zeros. Most have none, and testing for one is quicker than trimming."""
    return f"CASE WHEN starts_with({key}, '0') THEN ltrim({key}, '0') ELSE {key} END"


def other_readings_sql(cell: str, key: str) -> str:
    """A list of the keys that a cell may stand for, though nothing proves it: 12-34 for 1234, or A1; A2 for A2."""
    marks = literal(r"[,;|<>()\[\]{}\s\pZ]+")
    pieces = f"list_transform(regexp_split_to_array(lower({cell}), {marks}), lambda piece: trim(piece, '\"'''))"
    return (
        rf"CASE WHEN regexp_full_match({key}, '\d+') THEN [regexp_replace({cell}, '[.,]0+$', '')] "
        rf"ELSE list_append({pieces}, regexp_replace({key}, '[^\pL\pN]', '', 'g')) END"
    )
