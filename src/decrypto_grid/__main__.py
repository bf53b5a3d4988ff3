"""`python -m decrypto_grid`, for when the `decrypto` command is not on the PATH."""

from decrypto_grid.cli import main

if __name__ == "__main__":
    main()
