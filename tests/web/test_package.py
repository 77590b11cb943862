"""The package as an author meets it."""

import gzip
import json
import shutil
import subprocess
from contextlib import closing
from zipfile import ZipFile

import pytest

from chouine.protocol import dispatch
from tests.browser.deals import careless_deal
from tests.protocol.harness import HIDDEN, LONG_THOUGHT, PATIENCE, wait_until
from tests.web.hosting import NEEDS_BUILD, PACKAGE, ROOT, static_host

pytestmark = NEEDS_BUILD
VITES = {"vite6": "6.4.6", "vite7": "7.3.8", "vite8": "8.4.6"}
TOOLS = [*(f"{name}@npm:vite@{version}" for name, version in VITES.items()), "esbuild@0.28.2", "typescript@7.1.2"]
BEFORE_VITE_8 = 'optimizeDeps: { exclude: ["chouine"] }'  # as the manual gives it
# The same script in Node and in a browser. It gives what happened, in order.
USE = f"""async (createEngine, options) => {{
    const [seen, long] = [[], {json.dumps(LONG_THOUGHT)}];
    const engine = await createEngine(options);
    const note = (promise, key) => promise.then((result) => seen.push(key(result)), (error) => seen.push(key(error)));
    const think = (name) => {{
        const controller = new AbortController();
        return engine.ask("analyse", long, {{ [name]: controller.signal, onProgress: () => controller.abort() }});
    }};
    const twice = {{ position: {{ trump: "H", hands: ["AS", "AS"] }} }};
    await note(engine.ask("legal", twice), (error) => [error.name, error.code, error.field, error.message]);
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
SEEN = [["ChouineError", "duplicate_card", "hands[1][0]", "AS appears twice; it is also at hands[0][0]"]]
SEEN += ["AbortError", True, ["8C"], "AbortError", 7, "closed", "closed"]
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


@pytest.mark.parametrize("vite", VITES)
def test_built_by_vite_without_a_warning(project, browser, vite):
    script = f'await (await import("{vite}")).build({{ base: "./", logLevel: "warn" }})'
    built = run("node", "--input-type=module", "--eval", script, folder=project)
    assert built.stdout + built.stderr == ""
    with static_host(project / "dist") as address:
        assert seen_at(browser, address) == SEEN


@pytest.mark.parametrize("vite", VITES)
def test_under_vites_own_server(project, browser, vite):
    settings = f'logLevel: "silent", cacheDir: "node_modules/.{vite}", {"" if vite == "vite8" else BEFORE_VITE_8}'
    script = f"""const server = await (await import("{vite}")).createServer({{ {settings} }});
        server.httpServer.listen(0, "127.0.0.1", () => console.log(server.httpServer.address().port));"""
    command = ["node", "--input-type=module", "--eval", script]
    with subprocess.Popen(command, cwd=project, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert seen_at(browser, f"http://127.0.0.1:{int(server.stdout.readline())}/") == SEEN
        finally:
            server.kill()


@pytest.mark.parametrize("form", ["esm", "iife"])
def test_bundled_by_esbuild_beside_a_copy_of_the_package(project, browser, tmp_path, form):
    main = f'import {{ createEngine }} from "chouine";\nwindow.seen = ({USE})(createEngine, {{ folder: "engine" }});'
    (project / "copied.js").write_text(main)
    run("npx", "esbuild", "copied.js", "--bundle", f"--format={form}", f"--outdir={tmp_path}", folder=project)
    shutil.copytree(PACKAGE, tmp_path / "engine")
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,"><script type="module" src="copied.js"></script>'
    )
    with static_host(tmp_path) as address:
        assert seen_at(browser, address) == SEEN


def test_vite_builds_an_app_without_python(project, browser, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "node_modules" / "chouine", ignore=shutil.ignore_patterns("python"))
    for name in ("index.html", "main.js"):
        shutil.copy(project / name, tmp_path)
    script = f'await (await import("vite8")).build({{ root: {json.dumps(str(tmp_path))}, base: "./" }})'
    run("node", "--input-type=module", "--eval", script, folder=project)
    with static_host(tmp_path / "dist") as address:
        assert seen_at(browser, address) == [[*SEEN[0][:3], "duplicate card"], *SEEN[1:]]


def test_the_types_accept_right_requests_and_refuse_wrong_ones(project):
    (project / "typed.ts").write_text(TYPED)
    run("npx", "tsc", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts", folder=project)


def test_the_example_plays_a_whole_deal(browser, tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "dist" / "js")
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    asked = []
    with static_host(tmp_path, before=asked.append) as address, closing(browser.new_page()) as page:
        page.goto(f"{address}examples/opponent.html")
        click = 'document.querySelector("button")?.click() ?? document.body.innerText'
        wait_until(lambda: "The deal is over" in page.evaluate(click))
        assert page.locator("button").count() == 0
    assert [path for path in asked if "/python/" in path or "network-3-4" in path] == []


def test_a_review_takes_the_weights_already_there_and_every_core(browser):
    review = {"position": careless_deal(1)[0], "limit": {"samples": 8}, "open_cards": 0}
    script = """async (review) => {
        Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
        window.engine = await (await import("./browser.js")).createEngine();
        return engine.ask("review", review);
    }"""
    asked = []
    with static_host(PACKAGE, before=asked.append) as address, closing(browser.new_page(has_touch=True)) as page:
        page.goto(address)
        assert page.evaluate(script, review) == dispatch("review", review)
        assert [each.evaluate("navigator.maxTouchPoints") for each in page.workers] == [1] * (1 + 1 + 3)
    assert [path.rpartition("/")[2] for path in asked if "network" in path] == ["network.bin"]
    with ZipFile(gzip.open(PACKAGE / "python" / "library.bin")) as archive:
        assert [name for name in archive.namelist() if "network" in name] == []


def test_the_notices_cover_what_is_bundled_and_choose_no_licence_for_us():
    notices = (PACKAGE / "NOTICES.txt").read_text(encoding="utf-8")
    titles = ["\ncharset-normalizer ", "\njson5 ", "\nPython 3", "\nPyodide", "\nEmscripten", "\nmusl"]
    assert [text for text in [*titles, "Mozilla Public License Version 2.0"] if text not in notices] == []
    assert "license" not in json.loads((PACKAGE / "package.json").read_bytes())
