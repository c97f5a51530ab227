import re

from settecolori.site.sources import GLUE, minified_css


def test_no_script_nests_template_strings_whose_text_rjsmin_would_take_for_code():
    assert [
        path for path in GLUE.rglob("*.js") if re.search(r"\$\{[^}]*`", path.read_text("utf-8"))
    ] == []


def test_a_style_keeps_the_space_of_an_empty_variable():
    assert minified_css("/* a */ :root {\n  --a: ; --b: ;\n}") == ":root{--a: ;--b: }"
