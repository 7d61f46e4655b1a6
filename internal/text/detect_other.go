//go:build !windows && !darwin

package text

// systemLocale adds nothing here: the environment is the system's setting.
func systemLocale() string { return "" }
