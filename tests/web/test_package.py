"""The package as an author meets it."""

import json
import shutil
import subprocess
from contextlib import closing

import pytest

from tests.protocol.harness import HIDDEN, LONG_THOUGHT, PATIENCE, wait_until
from tests.web.hosting import NEEDS_BUILD, PACKAGE, ROOT, static_host

pytestmark = NEEDS_BUILD
TOOLS = ["vite@8.4.6", "typescript@7.1.2"]
# The same script in Node and in a browser. It gives what happened, in order.
USE = f"""async (createEngine) => {{
    const [seen, long] = [[], {json.dumps(LONG_THOUGHT)}];
    const engine = await createEngine();
    const note = (promise, key) => promise.then((result) => seen.push(key(result)), (error) => seen.push(key(error)));
    const think = (name) => {{
        const controller = new AbortController();
        return engine.ask("analyse", long, {{ [name]: controller.signal, onProgress: () => controller.abort() }});
    }};
    const twice = {{ position: {{ trump: "H", hands: ["AS", "AS"] }} }};
    await note(engine.ask("legal", twice), (error) => [error.name, error.code, error.field, error.message > ""]);
    await note(think("signal"), (error) => error.name);
    await note(think("stop"), ({{ samples }}) => samples > 0 && samples < long.limit.samples);
    await note(engine.ask("play", {{ position: {json.dumps(HIDDEN)}, allow: ["8C"] }}), ({{ moves }}) => moves);
    await note(engine.ask("deal", {{}}, {{ signal: AbortSignal.abort() }}), (error) => error.name);
    const endless = note(engine.ask("analyse", long), (error) => error.code);
    await note(engine.ask("deal", {{ seed: 7 }}), ({{ seed }}) => seed);
    engine.close();
    await endless;
    await note(engine.ask("version"), (error) => error.code);
    return seen;
}}"""
SEEN = [["ChouineError", "duplicate_card", "hands[1][0]", True], "AbortError", True, ["8C"], "AbortError", 7]
SEEN += ["closed", "closed"]
TYPED = """
import { type Analysis, ChouineError, createEngine } from "chouine";
const engine = await createEngine({ onLoad: (share) => share.toFixed() });
const { position } = await engine.ask("deal");
const turn: string[] = (await engine.ask("play", { position, level: 5, limit: { ms: 300 }, x_mine: 1 })).moves;
const onProgress = (soFar: Analysis) => soFar.best;
await engine.ask("analyse", { position: { ...position, moves: turn } }, { onProgress });
export const code = (error: unknown) => error instanceof ChouineError && error.code;
// @ts-expect-error
await engine.ask("paly", { position });
// @ts-expect-error
await engine.ask("play", { position, levle: 5 });
// @ts-expect-error
await engine.ask("play");
// @ts-expect-error
(await engine.ask("legal", { position })).best;
"""


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=2 * PATIENCE)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A new Vite project, with the package installed from `npm pack`."""
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"private": true, "type": "module"}')
    (folder / "index.html").write_text('<link rel="icon" href="data:,"><script type="module" src="/main.js"></script>')
    (folder / "main.js").write_text(f'import {{ createEngine }} from "chouine";\nwindow.seen = ({USE})(createEngine);')
    packed = run("npm", "pack", "--silent", PACKAGE, folder=folder).stdout.strip()
    run("npm", "install", "--no-audit", f"./{packed}", *TOOLS, folder=folder)
    return folder


def seen_at(browser, address):
    with closing(browser.new_page()) as page:
        page.goto(address)
        return page.evaluate("seen")


def test_in_node(project):
    script = f'import {{ createEngine }} from "chouine"; console.log(JSON.stringify(await ({USE})(createEngine)))'
    assert json.loads(run("node", "--input-type=module", "--eval", script, folder=project).stdout) == SEEN


def test_an_idle_engine_lets_node_end(project):
    script = 'console.log((await (await (await import("chouine")).createEngine()).ask("deal", { seed: 4 })).seed)'
    assert run("node", "--input-type=module", "--eval", script, folder=project).stdout == "4\n"


def test_built_by_vite_without_a_warning(project, browser):
    built = run("npx", "vite", "build", "--base", "./", "--logLevel", "warn", folder=project)
    assert [line for line in (built.stdout + built.stderr).splitlines() if not line.startswith("npm ")] == []
    with static_host(project / "dist") as address:
        assert seen_at(browser, address) == SEEN


def test_under_vites_own_server(project, browser):
    script = """const server = await (await import("vite")).createServer({ logLevel: "silent" });
        server.httpServer.listen(0, "127.0.0.1", () => console.log(server.httpServer.address().port));"""
    command = ["node", "--input-type=module", "--eval", script]
    with subprocess.Popen(command, cwd=project, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as vite:
        try:
            assert seen_at(browser, f"http://127.0.0.1:{int(vite.stdout.readline())}/") == SEEN
        finally:
            vite.kill()


def test_the_types_accept_right_requests_and_refuse_wrong_ones(project):
    (project / "typed.ts").write_text(TYPED)
    run("npx", "tsc", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts", folder=project)


def test_the_example_plays_a_whole_deal(browser, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "dist" / "js")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    with static_host(tmp_path) as address, closing(browser.new_page()) as page:
        page.goto(f"{address}examples/opponent.html")
        click = 'document.querySelector("button")?.click() ?? document.body.innerText'
        wait_until(lambda: "The deal is over" in page.evaluate(click))
        assert page.locator("button").count() == 0


def test_the_notices_cover_what_is_bundled_and_choose_no_licence_for_us():
    notices = (PACKAGE / "NOTICES.txt").read_text(encoding="utf-8")
    titles = ["\ncharset-normalizer ", "\njson5 ", "\nPython 3", "\nPyodide", "\nEmscripten", "\nmusl"]
    assert [text for text in [*titles, "Mozilla Public License Version 2.0"] if text not in notices] == []
    assert "license" not in json.loads((PACKAGE / "package.json").read_bytes())
