package cli

import (
	"context"

	"github.com/spf13/cobra"

	"sangeo/internal/cli/flags"
	"sangeo/internal/export"
	"sangeo/internal/folder"
	"sangeo/internal/problem"
	"sangeo/internal/terminal"
	"sangeo/internal/text"
)

func (a *app) exportCommand() *cobra.Command {
	var formatName string
	command := a.problemCommand(usage{line: "export PROBLEM DIR --format oj|icpc", short: helpExport, long: helpExportFormats, least: 1, most: 1},
		func(p *problem.Problem, args []string) error {
			if formatName == "" {
				return msgNoExportFormat.With()
			}
			format, err := export.FindFormat(formatName)
			if err != nil {
				return err
			}
			return a.withPrograms(p, folder.Judging, func(ctx context.Context, p *problem.Problem) error {
				return a.export(ctx, p, format, args[0])
			})
		})
	command.Flags().StringVar(&formatName, "format", "", a.word(flagExportFormat))
	flags.Offer(command, "format", export.FormatNames()...)
	return command
}

func (a *app) export(ctx context.Context, p *problem.Problem, format *export.Format, folder string) error {
	tests, err := export.Tests(ctx, p)
	if err != nil {
		return err
	}
	files, err := format.Files(p, tests, a.language)
	if err != nil {
		return err
	}
	ctx, stop := interruptible()
	defer stop()
	if err := export.Write(ctx, folder, files); err != nil {
		return err
	}
	for _, remark := range format.Remarks(p, tests, folder) {
		a.note(remark)
	}
	return a.print(terminal.Safe(a.word(msgExported.With("count", len(tests), "folder", folder))) + "\n")
}

var (
	helpExport        = text.Entry{EN: "Write the fixed test suite for other tools", KO: "고정 테스트를 다른 도구용 파일로 내보냅니다"}
	helpExportFormats = text.Entry{
		EN: "oj writes DIR/test/NAME.in and NAME.out, for online-judge-tools. icpc makes DIR a problem package in the legacy ICPC format, for DOMjudge and Kattis. DIR must be new or empty.",
		KO: "oj는 online-judge-tools가 읽는 DIR/test/NAME.in과 NAME.out을 만듭니다. icpc는 DIR에 DOMjudge와 Kattis가 읽는 ICPC(legacy) 문제 패키지를 만듭니다. DIR에는 새 폴더나 빈 폴더를 지정해야 합니다.",
	}
	flagExportFormat  = text.Entry{EN: "the layout to write: `oj|icpc`", KO: "내보낼 형식: `oj|icpc`"}
	msgNoExportFormat = text.Entry{
		EN: "choose --format oj (online-judge-tools) or --format icpc (DOMjudge, Kattis)",
		KO: "--format oj(online-judge-tools)나 --format icpc(DOMjudge, Kattis) 중 하나를 골라 주세요",
	}
	msgExported = text.Entry{EN: "Wrote {count} inputs and their answers to {folder}", KO: "입력 {count}개와 정답을 저장했습니다: {folder}"}
)
