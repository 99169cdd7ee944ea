// Package bindings holds the ABI and bytecode of Remit's contracts, as abigen v2 bindings. They are
// committed so that building Remit needs Go alone.
//
// After changing a contract, regenerate them from the repository's root:
//
//	npm --prefix contracts run build
//	go run ./internal/bindings/gen
package bindings
