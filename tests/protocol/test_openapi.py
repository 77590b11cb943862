import subprocess

from chouine.protocol import OPS
from tests.protocol.harness import ENVIRONMENT, SCRIPTS

CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


def test_the_example_of_every_op_works(server):
    paths = server.get("/openapi.json").json["paths"]
    for op in OPS:
        reply = server.post(op, paths[f"/v1/{op}"]["post"]["requestBody"]["content"]["application/json"]["example"])
        assert reply.status == 200, reply.json


def test_schemathesis_finds_no_500_and_no_reply_outside_the_schema(hasty_server, tmp_path):
    options = "--checks", CHECKS, "--phases", "examples,fuzzing", "--max-examples", "5", "--seed", "1"
    command = [SCRIPTS / "schemathesis", "run", f"{hasty_server.address}/openapi.json", *options]
    command += ["--suppress-health-check", "all", "--no-color"]
    variables = ENVIRONMENT | {"PYTHONUTF8": "1"}  # it draws lines that Windows's code page lacks
    run = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path, env=variables)
    assert run.returncode == 0, run.stdout + run.stderr
    assert f"Tested: {len(OPS) + 1}" in run.stdout
