import sys

from sgstudio.cli import main

if __name__ == "__main__":
    if not sys.flags.safe_path:
        # Python has put the working folder first. It may be a project, which brings no plugins.
        del sys.path[0]
    main()
