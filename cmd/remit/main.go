// Command remit runs agents on prediction markets, inside a cap that a contract enforces.
package main

import (
	"os"

	"remit/internal/cli"
)

func main() { os.Exit(cli.Main()) }
