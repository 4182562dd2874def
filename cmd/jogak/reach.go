package main

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
)

// reach is the origins at which a listener can be reached.
type reach struct {
	local string
	// network is for other devices. It is empty on loopback, or when this computer is on no network.
	network string
	port    uint16
}

func (r reach) site() string { return cmp.Or(r.network, r.local) }

func reachOf(listening *net.TCPAddr) reach {
	address, port := listening.AddrPort().Addr().Unmap(), listening.AddrPort().Port()
	origin := func(a netip.Addr) string { return "http://" + netip.AddrPortFrom(a, port).String() }
	switch {
	case address.IsLoopback():
		return reach{local: origin(address), port: port}
	case !address.IsUnspecified():
		return reach{local: origin(address), network: origin(address), port: port}
	}
	r := reach{local: origin(netip.AddrFrom4([4]byte{127, 0, 0, 1})), port: port}
	if home, ok := likeliestHomeAddress(ownAddresses()); ok {
		r.network = origin(home)
	}
	return r
}

func ownAddresses() (own []netip.Addr) {
	interfaces, _ := net.Interfaces() // With none, the welcome says that phones can't get in.
	for _, i := range interfaces {
		if i.Flags&net.FlagRunning == 0 || i.Flags&net.FlagPointToPoint != 0 {
			continue
		}
		addresses, _ := i.Addrs()
		for _, a := range addresses {
			if prefix, err := netip.ParsePrefix(a.String()); err == nil {
				own = append(own, prefix.Addr())
			}
		}
	}
	return own
}

// homeNetworks is in order of likelihood: home routers most often use 192.168, and Docker's bridges use 172.16.
var homeNetworks = []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"}

func likeliestHomeAddress(own []netip.Addr) (netip.Addr, bool) {
	for _, network := range homeNetworks {
		inside := func(a netip.Addr) bool { return a.IsGlobalUnicast() && netip.MustParsePrefix(network).Contains(a) }
		if i := slices.IndexFunc(own, inside); i >= 0 {
			return own[i], true
		}
	}
	return netip.Addr{}, false
}
