package serving

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"time"

	"github.com/mdp/qrterminal/v3"
)

// lanAddresses are where a phone may find a listener, the likeliest first.
func lanAddresses(listening netip.AddrPort) ([]netip.AddrPort, error) {
	if host := listening.Addr().Unmap(); !host.IsUnspecified() {
		return []netip.AddrPort{netip.AddrPortFrom(host, listening.Port())}, nil
	}
	interfaces, err := net.Interfaces()
	var own []netip.Addr
	for _, device := range interfaces {
		networks, _ := device.Addrs()
		for _, network := range networks {
			if prefix, err := netip.ParsePrefix(network.String()); err == nil && device.Flags&net.FlagRunning != 0 {
				own = append(own, prefix.Addr())
			}
		}
	}
	var addresses []netip.AddrPort
	for _, host := range likeliestFirst(own) {
		addresses = append(addresses, netip.AddrPortFrom(host, listening.Port()))
	}
	if len(addresses) == 0 {
		return nil, errors.Join(errors.New("lan: found no address of this machine on a network; connect it, or give one in --addr"), err)
	}
	return addresses, nil
}

// homeNetworks is in order of likelihood: containers' bridges usually take the third.
var homeNetworks = []netip.Prefix{
	netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("172.16.0.0/12"),
	netip.MustParsePrefix("0.0.0.0/0"), netip.MustParsePrefix("::/0"),
}

func likeliestFirst(hosts []netip.Addr) []netip.Addr {
	rank := func(host netip.Addr) int {
		return slices.IndexFunc(homeNetworks, func(network netip.Prefix) bool { return network.Contains(host) })
	}
	hosts = slices.DeleteFunc(hosts, func(host netip.Addr) bool { return !host.IsGlobalUnicast() })
	slices.SortStableFunc(hosts, func(a, b netip.Addr) int { return cmp.Compare(rank(a), rank(b)) })
	return hosts
}

// selfSigned makes a certificate that lives in memory alone. iOS wants its use stated, and a life of about a year.
func selfSigned(addresses []netip.AddrPort) (*tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "Inkdoku"},
		NotBefore: time.Now().AddDate(0, 0, -1), NotAfter: time.Now().AddDate(1, 0, 0),
		KeyUsage: x509.KeyUsageDigitalSignature, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
		DNSNames: []string{"localhost"}, IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1), net.IPv6loopback},
	}
	for _, address := range addresses {
		template.IPAddresses = append(template.IPAddresses, address.Addr().AsSlice())
	}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, &key.PublicKey, key)
	return &tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: key}, err
}

// printInvitation shows only a key that was made for it: one that is set may be meant to stay secret.
// The key is in the link's fragment, which a browser never sends.
func printInvitation(w io.Writer, addresses []netip.AddrPort, madeKey string, certificate *tls.Certificate) {
	link := func(address netip.AddrPort) string {
		link := url.URL{Scheme: "https", Host: address.String(), Path: "/"}
		if madeKey != "" {
			link.Fragment = "key=" + madeKey
		}
		return link.String()
	}
	qrterminal.GenerateHalfBlock(link(addresses[0]), qrterminal.L, w)
	fmt.Fprintf(w, "\nScan this with a phone on the same network, or open %s\n", link(addresses[0]))
	for _, other := range addresses[1:] {
		fmt.Fprintf(w, "This machine is also %s\n", link(other))
	}
	if madeKey == "" {
		fmt.Fprintln(w, "The page will ask for one of your keys.")
	}
	fmt.Fprintf(w, "If the browser warns of the certificate, go on only if its SHA-256 fingerprint is\n% X\n", sha256.Sum256(certificate.Certificate[0]))
}
