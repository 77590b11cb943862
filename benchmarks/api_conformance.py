"""A longer run of schemathesis than the tests make, against the server's own OpenAPI description."""

import argparse
import os
import subprocess
import tempfile

from serving import SCRIPTS, running_server

# Schemathesis's other checks expect every request that fits the schema to succeed, but most such positions are
# impossible, and every request that does not to fail, but the readers forgive such things as numbers in quotes.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_headers_conformance,response_schema_conformance"
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=200, help="random requests for each op")
    examples = parser.parse_args().examples
    with running_server("--max-ms", "200") as (_process, port), tempfile.TemporaryDirectory() as scratch:
        command = [SCRIPTS / "schemathesis", "run", f"http://127.0.0.1:{port}/openapi.json", "--checks", CHECKS]
        command += ["--phases", "examples,coverage,fuzzing", "--max-examples", str(examples)]
        command += ["--suppress-health-check", "all"]
        raise SystemExit(subprocess.run(command, cwd=scratch, env=os.environ | {"no_proxy": "127.0.0.1"}).returncode)


if __name__ == "__main__":
    main()
