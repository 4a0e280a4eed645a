"""How programs that run code read their command lines. Each pattern must match a whole argument or name."""

from dataclasses import dataclass

_NEVER = "(?!)"


@dataclass(frozen=True)
class Interpreter:
    """A program that runs code, such as a shell.

    Its first operand is a script, unless an option has given it code. Later operands are data.
    """

    names: str
    code: str = _NEVER  # options that are followed by code, or by the name of some
    valued: str = _NEVER  # other options that are followed by a value
    plain: str = _NEVER  # options known to take no value; any other might take one
    data: str = _NEVER  # options whose value is only ever data
    runs_operands: str = _NEVER  # arguments, and fixed code, that make it run its operands after all
    stops_at_code: bool = False  # it reads no option after its code
    has_late_options: bool = False  # it reads options between its operands too
    scripts: int | None = 1  # how many operands choose code where no option has; None is all
    own_operands: int = 0  # those that cannot be another program's name, such as a shell's code and its $0


INTERPRETERS = (
    Interpreter(
        r"(r?ba|da|z|[mo]?k|pdk|a|ya|po|t?c|hu)?sh[\d.]*(-static)?",
        valued=r"[-+][a-zA-Z]*[oO]|--(rcfile|init-file|emulate)",
        plain=r"[-+][a-np-zA-NP-Z]+|--(login|noprofile|norc|posix|noediting|restricted|verbose)",
        own_operands=2,
        runs_operands=r"(?s).*\b(eval|[a-z]*sh +-[a-z]*c) +(\"[^\"]*|[^;&|\s']*)\$\{*[1-9@*].*",
    ),
    Interpreter("fish", code=r"-[a-zA-Z]*c|--command", valued=r"-[CdfoDp]|--init-command", plain=r"-[ilNnP]+"),
    Interpreter(
        r"(python|pypy)[\d.]*[dt]?",
        code=r"-[bBdEiIOPqsSuvx]*[cm]",
        valued=r"-[bBdEiIOPqsSuvx]*[WX]",
        plain=r"-[bBdEiIOPqsSuvx]+|-[WX].+",
        runs_operands=r"(-m)?(timeit|pdb|runpy|c?[pP]rofile|trace|code|IPython|sqlite3)",
        stops_at_code=True,
    ),
    Interpreter(
        r"perl[\d.]*",
        code=r"-[a-zA-Z\d]*[eE]",
        valued="-I",
        plain=r"-[lstTuUwWX\d]+|-[CIMm].+",
        # Its loop over files opens "a command|" by running it.
        runs_operands=r"(?s)-[lstTuUwWX\d]*[anpF].*|.*<(ARGV)?(?<!<<)>.*",
    ),
    Interpreter(r"j?ruby[\d.]*", code=r"-[a-zA-Z]*e", valued="-[CEIr]", plain=r"-[adlnpsvwW\d]+|-[CEIr].+"),
    Interpreter(
        r"node(js)?|ts-node|tsx|qjs|gjs",
        code=r"-[ep]|-pe|-c|--eval|--print",
        valued=r"-r|--(require|import|loader|experimental-loader|env-file|input-type)",
        plain="--no-.*",
    ),
    Interpreter(r"php[\d.]*", code="-[rRBEfF]|--(run|file|process-.*)", valued="-[cdz]", plain="-[nqH]+"),
    Interpreter(r"lua(jit)?[\d.]*", valued="-[el]", plain="-[EiW]+"),  # after -e, the first operand is still a script
    Interpreter(
        r"[gmn]?awk|original-awk",
        code="-[efE]|--(source|file|exec)",
        valued="-[ilW]|--(include|load)",
        plain="-[bcMnP]+|-[Fv].+",
        data="-[Fv]|--(assign|field-separator)",
    ),
    Interpreter(
        "g?sed",
        code=r"-[Enrsuz]*[ef]|--(expression|file)",
        plain="-[Enrsuz]+|-i.*|--(quiet|in-place)",
        has_late_options=True,
    ),
    Interpreter(r"Rscript|julia|guile|racket|raku|tclsh[\d.]*|wish[\d.]*|expect|groovy|elixir", code="-[ceE]|--eval"),
    Interpreter(
        "su",
        code="-[flmp]*c|--(session-)?command",
        valued="-[gGsw]",
        plain="-[flmpP]*",
        has_late_options=True,
        scripts=None,
        own_operands=2,
    ),
)

# They join their arguments into a command, or obey commands that any argument can hold.
RUNS_EVERY_ARGUMENT = (
    "ssh|autossh|mosh|rsh|dbclient|sg|watch|script|parallel|tmux|screen|adb|pwsh|powershell|nu|xonsh|elvish|"
    "sqlite3|gdb|g?make|n?vim?|ex|ed|dc|octave|gnuplot|R|swaymsg|i3-msg|hyprctl"
)


@dataclass(frozen=True)
class Launcher:
    """A program such as `sudo`, which starts the program that follows its own options and operands."""

    names: str
    valued: str = _NEVER
    operands: int = 0
    shell: str = _NEVER  # options that have what follows split into words, or read by a shell


LAUNCHERS = (
    Launcher("env", "-[uCa]|--(unset|chdir|argv0)", shell="-[iv0]*S.*|--s.*"),
    Launcher(
        "sudo|doas|pkexec|run0", "-[a-zA-Z]*[CDghprRtTuU]|--(user|group|chdir)", shell="-[a-zA-Z]*[is]|--(shell|login)"
    ),
    Launcher("runuser", "-[gGuw]|--(user|group)"),
    Launcher("flock", "-[a-z]*[wE]|--(wait|timeout|conflict-exit-code)", operands=1, shell="-c|--command.*"),
    Launcher("timeout", "-[ks]|--(kill-after|signal)", operands=1),
    Launcher("chrt|taskset|chroot|gosu|su-exec", operands=1),
    Launcher("nice|ionice|stdbuf|xargs", "-[acdeEiILnoPs]|--(adjustment|class|classdata)"),
    Launcher("sshpass", "-[dfpP]"),
    Launcher("systemd-run|systemd-cat|systemd-inhibit", "-[EHMptu]|--(unit|property|setenv|machine|description|why)"),
    Launcher("busybox|toybox|nohup|setsid|time|unshare|nsenter|chronic|unbuffer"),
    Launcher("firejail|dbus-run-session|flatpak-spawn"),
    Launcher("npx|uvx|bunx", "-p|--(package|from|with)", shell="-c|--call.*"),
    Launcher("deno|bun", operands=1, shell="eval|exec|repl|-[ep]|--(eval|print).*"),
)
