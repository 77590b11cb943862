"""`python -m chouine_cli` is `chouine-solve`."""

from chouine_cli.main import main

if __name__ == "__main__":
    main(prog_name="chouine-solve")
