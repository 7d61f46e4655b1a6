package build_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"

	"sangeo/internal/build"
	"sangeo/internal/build/buildtest"
)

// BenchmarkLeanHeaders compiles each example that includes bits/stdc++.h both ways, in turns.
func BenchmarkLeanHeaders(b *testing.B) {
	paths, _ := filepath.Glob(filepath.Join("../../examples", "*", "bases", "*.cpp"))
	var lean, whole time.Duration
	timed := func(p *build.Program, lean bool) time.Duration {
		began := time.Now()
		if err := p.CompileAnew(b.Context(), lean); err != nil {
			b.Error(p.Source.Name, err)
		}
		return time.Since(began)
	}
	for b.Loop() {
		for _, path := range paths {
			if content, _ := os.ReadFile(path); bytes.Contains(content, []byte(build.AllHeaders)) {
				p := buildtest.File(b, path, build.Options{})
				lean, whole = lean+timed(p, true), whole+timed(p, false)
			}
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(whole.Seconds()/lean.Seconds(), "x-whole-header")
}
