# coding: utf-8
"""Set up what is missing, then open the app.

python3 packaging/start.py [ARGUMENTS]        the app, or one of its commands
python3 packaging/start.py test [ARGUMENTS]   the linters, the type checker and pytest
python3 packaging/start.py package            build this system's packages into dist/
"""

# Even Python 2 must be able to read this file, to say that it is too old.
# ruff: noqa: UP009, UP031, UP036

import sys

TOO_OLD = """\
千分需要 Python 3.11 或更新的版本，现在用的是 %s。请到 https://www.python.org/downloads/ 下载。
Qianfen needs Python 3.11 or newer, and this is %s. Get it from https://www.python.org/downloads/"""

if __name__ == "__main__":
    if sys.version_info < (3, 11):
        version = "%d.%d" % sys.version_info[:2]
        sys.exit(TOO_OLD % (version, version))

    from launcher import main

    sys.exit(main(sys.argv[1:]))
