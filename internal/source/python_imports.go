package source

import (
	"slices"
	"strings"
)

// An Import is one module that a Python source imports.
type Import struct {
	Module string // its first part: "a" of a.b
	Line   int
	Always bool // no test or try stands over it, and its function is called

	statement, clause span     // in "import a, b as c", the clause of b is "b as c"
	binds             []string // the names that it defines, or "*"
}

// PythonImports lists the imports in the order written.
func PythonImports(t Tokens) (imports []Import) {
	for i := range t {
		keyword := t.At(i)
		if keyword != "import" && keyword != "from" {
			continue
		}
		statement := t.statementAt(i, Python)
		if statement.from != i || i+1 >= statement.to {
			continue
		}
		always := !(&guardFinder{tokens: t, syntax: Python}).underTest(i) && t.reached(i, Python)
		add := func(clause span, binds []string) {
			imports = append(imports, Import{t.At(clause.from), t[i].Line, always, statement, clause, binds})
		}
		if keyword == "import" {
			for _, clause := range t.clauses(span{i + 1, statement.to}) {
				add(clause, []string{t.nameBoundBy(clause)})
			}
		} else if at := slices.IndexFunc(t[i:statement.to], func(token Token) bool { return token.Text == "import" }); at > 0 {
			names := span{i + at + 1, statement.to}
			if t.At(names.from) == "(" {
				names = span{names.from + 1, names.to - 1}
			}
			var binds []string
			for _, clause := range t.clauses(names) {
				binds = append(binds, t.nameBoundBy(clause))
			}
			add(span{i + 1, statement.to}, binds)
		}
	}
	return imports
}

// clauses splits at commas.
func (t Tokens) clauses(list span) (clauses []span) {
	for from, at := list.from, list.from; at <= list.to; at++ {
		if (at == list.to || t.At(at) == ",") && at > from {
			clauses, from = append(clauses, span{from, at}), at+1
		}
	}
	return clauses
}

func (t Tokens) nameBoundBy(clause span) string {
	if t.At(clause.to-2) == "as" {
		return t.At(clause.to - 1)
	}
	return t.At(clause.from)
}

// IsStandard reports whether the module comes with some version of Python 3 or PyPy on Linux.
func (i Import) IsStandard() bool {
	return strings.HasPrefix(i.Module, "_") || slices.Contains(strings.Fields(standardModules), i.Module)
}

const standardModules = `
abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb binascii
binhex bisect builtins bz2 cProfile calendar cffi cgi cgitb chunk cmath cmd code codecs codeop collections colorsys
compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv ctypes curses dataclasses
datetime dbm decimal difflib dis distutils doctest dummy_threading email encodings ensurepip enum errno faulthandler
fcntl filecmp fileinput fnmatch formatter fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib
greenlet grp gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress itertools json
keyword lib2to3 linecache locale logging lzma macpath mailbox mailcap marshal math mimetypes mmap modulefinder
multiprocessing netrc nis nntplib ntpath nturl2path numbers opcode operator optparse os ossaudiodev parser pathlib pdb
pickle pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile
pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched secrets select
selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile
sre_constants sre_parse ssl stat statistics string stringprep struct subprocess sunau symbol symtable sys sysconfig
syslog tabnanny tarfile telnetlib tempfile termios test textwrap this threading time timeit tkinter token tokenize
tomllib trace traceback tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib uu uuid venv warnings
wave weakref webbrowser wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo`
