package chain

import (
	"context"
	"net/url"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"remit/internal/fault"
)

// Dial prepares a connection to a node. Its error never shows the address, which often holds an API key.
func Dial(ctx context.Context, address string) (*rpc.Client, error) {
	if u, err := url.Parse(address); err != nil || u.Host == "" || (u.Scheme != "http" && u.Scheme != "https") {
		return nil, fault.BadRequest.Errorf("the RPC URL is not an http or https address")
	}
	return rpc.DialContext(ctx, address)
}

// Discover connects to whichever chain a node is on. The client knows of no contract.
func Discover(ctx context.Context, node *rpc.Client) (*Client, error) {
	probe := &Client{rpc: node}
	var id hexutil.Uint64
	var first struct{ Hash common.Hash }
	if err := probe.RPC(ctx, &id, "eth_chainId"); err != nil {
		return nil, err
	}
	if err := probe.RPC(ctx, &first, "eth_getBlockByNumber", "0x0", false); err != nil {
		return nil, err
	}
	return Connect(ctx, node, Network{ChainID: uint64(id), Genesis: first.Hash})
}

// HasCode reports whether an address is a contract's.
func (c *Client) HasCode(ctx context.Context, address common.Address) (bool, error) {
	var code hexutil.Bytes
	err := c.RPC(ctx, &code, "eth_getCode", address, "latest")
	return len(code) > 0, err
}
