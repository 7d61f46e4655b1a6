package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"sangeo/internal/build"
	"sangeo/internal/text"
	"sangeo/internal/toolchain"
)

// toolchainFlags adds the flags that choose a compiler or runtime.
func (a *app) toolchainFlags(command *cobra.Command, options *build.Options) {
	for _, tool := range []struct {
		flag     string
		language toolchain.Language
	}{
		{"cc", toolchain.C}, {"cxx", toolchain.Cpp}, {"java", toolchain.Java}, {"python", toolchain.Python},
		{"go", toolchain.Go}, {"node", toolchain.JavaScript}, {"rustc", toolchain.Rust},
	} {
		command.Flags().Var(toolPath{options, tool.language}, tool.flag, a.word(flagTool.With("language", tool.language.Name())))
	}
	command.Flags().BoolVar(&options.PyPy, "pypy", false, a.word(flagPyPy))
}

// A toolPath is a flag's place in the options.
type toolPath struct {
	options  *build.Options
	language toolchain.Language
}

func (t toolPath) Type() string   { return "string" }
func (t toolPath) String() string { return t.options.Tools[t.language] }

func (t toolPath) Set(path string) error {
	if t.options.Tools == nil {
		t.options.Tools = map[toolchain.Language]string{}
	}
	t.options.Tools[t.language] = path
	return nil
}

// interruptible returns a context that ends on Ctrl-C, so that a command can stop its children
// and remove its files.
func interruptible() (ctx context.Context, stop func()) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

var (
	flagTool = text.Entry{EN: "use the {language} toolchain at `PATH`", KO: "사용할 {language} 도구의 경로 `PATH`"}
	flagPyPy = text.Entry{EN: "run Python with PyPy", KO: "Python을 PyPy로 실행합니다"}
)
