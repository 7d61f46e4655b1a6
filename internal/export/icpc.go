package export

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"strings"

	"sangeo/internal/problem"
	"sangeo/internal/text"
)

// outputValidator is needed since the format's own ignores either all spacing or none, and gives
// whole numbers a tolerance too.
//
//go:embed compare.py
var outputValidator string

// icpcFiles is a problem package in the legacy format, which DOMjudge and Kattis read.
func icpcFiles(p *problem.Problem, tests []Test, language text.Language) ([]File, error) {
	files, err := icpcPrograms(p, language)
	if err != nil {
		return nil, err
	}
	for _, test := range tests {
		base := "data/secret/" + test.Name
		if test.Sample {
			base = "data/sample/" + test.Name
		}
		files = append(files, File{base + ".in", test.Input}, File{base + ".ans", test.Answer})
		if test.Doubtful {
			files = append(files, File{base + ".desc", test.Doubt.In(language) + "\n"})
		}
	}
	return append(files,
		// Hangul needs LaTeX packages that a statement cannot load, so Korean goes as plain text.
		File{"problem_statement/problem.en.tex", latexStatement(p)},
		File{"attachments/statement.ko.txt", plainStatement(p, text.Korean)},
		// DOMjudge shows no LaTeX, and the format itself has no place for a time limit.
		File{"problem.txt", plainStatement(p, language)},
		File{"domjudge-problem.ini", fmt.Sprintf("timelimit = %g\n", p.Limits.Time.Seconds())},
		File{"output_validators/compare.py", asPython3(outputValidator)},
		File{"problem.yaml", metadata(p)},
	), nil
}

// icpcPrograms returns the validator and every solution that the problem has, at least one.
func icpcPrograms(p *problem.Problem, language text.Language) ([]File, error) {
	if p.Examples == nil {
		return folderPrograms(p)
	}
	validator, err := p.Validator()
	if err != nil {
		return nil, err
	}
	var files []File
	if source, err := p.Source("solution.java", language); err == nil { // the format starts class Main
		files = append(files, File{"submissions/accepted/Main.java", strings.Replace(source, "class "+p.Judge.JavaClass, "class Main", 1)})
	}
	if source, err := p.Source("solution.py", language); err == nil {
		files = append(files, File{"submissions/accepted/solution-python3.py", asPython3(source)})
	}
	if source, err := p.Source("solution.cpp", language); err == nil {
		files = append(files, File{"submissions/accepted/solution.cpp", source})
	} else if len(files) == 0 {
		return nil, err
	}
	return append(files, File{"input_validators/validator.py", asPython3(validator)}), nil
}

// asPython3 adds the line by which the format tells Python 3 from Python 2.
func asPython3(source string) string { return "#!/usr/bin/env python3\n" + source }

// metadata names no licence: the problem is its judge's, though this wording of it is ours.
func metadata(p *problem.Problem) string {
	written := fmt.Sprintf("name: %q\nuuid: %s\nsource: %q\nsource_url: %q\nlimits:\n  memory: %d\nvalidation: custom\n",
		p.Title.EN, uuidOf(cmp.Or(p.Link, p.ID)), p.Judge.Name.EN+" "+p.ID, p.Link, p.Limits.MemoryMB)
	if p.Tolerance > 0 {
		written += fmt.Sprintf("validator_flags: tolerance %g\n", p.Tolerance)
	}
	return written
}

// uuidOf derives a version 8 UUID from a name, so that a second export updates the first.
func uuidOf(name string) string {
	sum := sha256.Sum256([]byte("sangeo " + name))
	sum[6], sum[8] = sum[6]&0x0f|0x80, sum[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}
