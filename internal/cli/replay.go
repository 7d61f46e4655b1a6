package cli

import "github.com/spf13/cobra"

func (a *app) replayCommand() *cobra.Command { return &cobra.Command{Use: "replay", Hidden: true} }
