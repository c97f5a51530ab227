from settecolori.site import compact


def test_a_script_loses_its_comments_but_nothing_that_looks_like_one():
    kept = ['const a = "https://a.example/*"; // it\'s', 'const b = "; // b";', "c = /\\/*/;"]
    source = "\n  ".join(["// why", "/** what */", "", *kept, "d(); // how"])
    assert compact.script(source).splitlines() == [*kept, "d();"]


def test_a_style_keeps_the_space_of_an_empty_variable():
    assert compact.style("/* a\n b */\n:root {\n  --off: ; /* c */\n}") == ":root {\n--off: ;\n}\n"
