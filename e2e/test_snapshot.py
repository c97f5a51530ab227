"""Starting from a snapshot of Python's memory."""

from e2e.support import play_move, wait_for

CACHE = "caches.open(`settecolori ${settecolori.folder} ${settecolori.site.version}`)"
KEY = "`${settecolori.folder}snapshot-${settecolori.site.version}`"
HOLDS = f"""async (word) => {{
  const cache = await {CACHE}, key = {KEY};
  return (await (await cache.match(key)).text()).includes(word);
}}"""
SPOIL = f"""async () => {{
  const cache = await {CACHE}, key = {KEY}, reply = await cache.match(key);
  const data = new Uint8Array(await reply.arrayBuffer());
  await cache.put(key, new Response(data.fill(7, 2e6, 9e6), {{ headers: reply.headers }}));
}}"""


def test_later_visits_resume_with_new_luck_and_a_spoilt_snapshot_is_passed_over(new_page, host):
    def visit():
        page.goto(host.url + "?game=coloretto&seats=human,expert&name1=Zebedee&speed=instant")
        assert wait_for(page, "your-turn") and play_move(page)
        luck = page.evaluate("settecolori.python.runPython('__import__(\"random\").random()')")
        return page.evaluate("!!settecolori.python.isResumed"), luck

    page = new_page(service_workers="allow")
    assert not visit()[0]
    for _ in range(240):
        if page.evaluate(f"async () => !!(await caches.match({KEY}))"):
            break
        page.wait_for_timeout(250)
    (first, luck), (second, other_luck) = visit(), visit()
    assert first and second and luck != other_luck
    assert not page.evaluate(HOLDS, "Zebedee") and page.evaluate(HOLDS, "ui.app")
    assert page.evaluate(HOLDS, 'href="#art-quarter-small" transform')  # faces, drawn ahead
    page.goto(host.url + "?game=scarpe&deck=conta&seats=human,casual&lang=it")  # needs its files
    assert wait_for(page, "your-turn") and page.get_by_role("group", name="Personaggi").is_visible()
    page.evaluate(SPOIL)
    assert not visit()[0]
