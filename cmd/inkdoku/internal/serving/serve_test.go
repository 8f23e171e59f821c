package serving

import (
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"github.com/inkdoku/inkdoku/api"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/clitest"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/console"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/program"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/typed"
	"github.com/inkdoku/inkdoku/cmd/inkdoku/internal/worker"
	"github.com/inkdoku/inkdoku/scan"
)

func TestMain(m *testing.M) {
	type commands struct {
		Serve Command `cmd:""`
		typed.Commands
	}
	clitest.Main(m, program.Of("", func() commands { return commands{} }, Vars(), typed.Vars()))
}

func silentParser() *kong.Kong {
	return clitest.Program.Parser(console.New(nil, io.Discard, io.Discard), nil)
}

func serveFlags() []*kong.Flag {
	commands := silentParser().Model.Children
	return commands[slices.IndexFunc(commands, func(command *kong.Node) bool { return command.Name == "serve" })].Flags
}

func parseServe(t *testing.T, args ...string) serveSettings {
	t.Helper()
	command, err := silentParser().Parse(append([]string{"serve"}, args...))
	if err != nil {
		t.Fatal(err)
	}
	settings, err := command.Selected().Target.Addr().Interface().(*Command).settings()
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func TestEveryServeFlagIsAVariableAndDocumented(t *testing.T) {
	manual, err := os.ReadFile("../../../../docs/settings.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, flag := range serveFlags() {
		if want := "INKDOKU_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_")); !slices.Equal(flag.Envs, []string{want}) {
			t.Errorf("--%s is %v, want %s", flag.Name, flag.Envs, want)
		}
		row := "| `--" + flag.Name + "` |"
		if isFixedDefault := strings.ContainsAny(flag.FormatPlaceHolder(), "0123456789") && flag.Name != "workers" && flag.Name != "searches"; isFixedDefault {
			row += " `" + flag.FormatPlaceHolder() + "` |"
		}
		if !strings.Contains(string(manual), row) {
			t.Errorf("docs/settings.md has no row %s", row)
		}
	}
}

func TestEverySettingTakesEffect(t *testing.T) {
	clitest.InFolderOf(t, map[string][]byte{"keys": []byte("\uFEFF# the app\r\nthree\r\n\r\n four \n")})
	t.Setenv("INKDOKU_API_KEYS", "one, two")
	t.Setenv("INKDOKU_WORKERS", "9")
	t.Setenv("INKDOKU_QUEUE", "5")
	got := parseServe(t, strings.Fields(`--addr :9 --workers 3 --api-keys-file keys --rate-limit 60 --rate-burst 7
		--trusted-proxies 10.0.0.0/8,::1 --cors-origins https://a.example --max-body 1.5MB --max-typed-body 2KiB
		--max-jpeg-pixels 50MP --max-pixels 1000 --max-connections 11 --searches 4 --queue-bytes 1Gi
		--worker-memory 100MiB --scan-memory 200MiB --worker-scans 12 --read-timeout 1s --queue-timeout 2s --scan-timeout 3s
		--search-timeout 4s --write-timeout 5s --idle-timeout 6s --drain-delay 0 --shutdown-timeout 7s`)...)
	want := serveSettings{
		addr: ":9",
		api: api.Config{
			MaxBody: 1_500_000, MaxTypedBody: 2048, MaxConnections: 11, Workers: 3, Searches: 4, Queue: 5, QueueBytes: 1 << 30,
			ReadTimeout: time.Second, QueueTimeout: 2 * time.Second, ScanTimeout: 5 * time.Second, SearchTimeout: 4 * time.Second,
			WriteTimeout: 5 * time.Second, IdleTimeout: 6 * time.Second, ShutdownTimeout: 7 * time.Second,
			Keys: []string{"one", "two", "three", "four"}, RateLimit: 60, RateBurst: 7, CORSOrigins: []string{"https://a.example"},
			TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")},
		},
		pool: worker.Config{
			Workers: 3, IdleMemory: 100 << 20, ScanMemory: 200 << 20, MaxScans: 12, Timeout: 3 * time.Second, Patience: 2 * time.Second,
			Scan: scan.Config{MaxJPEGPixels: 50_000_000, MaxPixels: 1000, SearchTimeout: 4 * time.Second},
		},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}

func TestEmptyVariablesAreUnset(t *testing.T) {
	unset := parseServe(t)
	for _, flag := range serveFlags() {
		t.Setenv(flag.Envs[0], "")
	}
	if got := parseServe(t); got.addr != "127.0.0.1:8080" || !reflect.DeepEqual(got, unset) {
		t.Errorf("got %+v", got)
	}
}

func TestAllBadSettingsAreReportedAtOnce(t *testing.T) {
	sh := clitest.InFolderOf(t, map[string][]byte{"keys": []byte("# none yet\n")})
	t.Setenv("INKDOKU_MAX_BODY", "lots")
	got := sh.Run(console.BadInput, "serve", "--addr=8080", "--workers=0", "--queue=-1", "--scan-timeout=15", "--queue-bytes=1MiB", "--log-level=loud",
		"--log-format=xml", "--trusted-proxies=proxy", "--cors-origins=app.example", "--api-keys=open sesame", "--api-keys-file=keys", "--max-pixels=2MB",
		"--tls-cert=missing.pem", "--lan=perhaps", "--worker-memory=1,5GB", "--read-timeout=0")
	for name := range strings.FieldsSeq("max-body addr workers queue scan-timeout queue-bytes log-level log-format trusted-proxies cors-origins api-keys api-keys-file max-pixels tls-cert lan worker-memory read-timeout") {
		got.Complains("\n  " + name + ": ")
	}
	if strings.Contains(got.Stderr, "sesame") {
		t.Error("a key was printed")
	}
}

func TestTakenAddressAndMisspeltVariableAreReported(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	t.Setenv("INKDOKU_API_KEY", "sesame")
	clitest.Shell{T: t}.Run(console.BadInput, "serve", "--addr", taken.Addr().String()).Complains("INKDOKU_API_KEY is no setting, so the service would be open")
	t.Setenv("INKDOKU_API_KEYS", "sesame")
	clitest.Shell{T: t}.Run(console.BadInput, "serve", "--addr", taken.Addr().String()).Complains("address already in use", "INKDOKU_API_KEY")
}

func TestLooseSpellingsOfSettings(t *testing.T) {
	t.Setenv("INKDOKU_WORKERS", "many") // the flag wins, and other commands do not mind
	t.Setenv("INKDOKU_QUEUE", " 010\r")
	got := parseServe(t, "--workers=+2", "--max-body", "64 mib", "--max-pixels=.5 mp", "--scan-timeout=", "--trusted-proxies= ::1 ,,", "--log-level=DEBUG")
	if got.api.Workers != 2 || got.api.Queue != 10 || got.api.MaxBody != 64<<20 || got.pool.Scan.MaxPixels != 500_000 ||
		got.pool.Timeout != 15*time.Second || len(got.api.TrustedProxies) != 1 {
		t.Errorf("got %+v", got)
	}
	clitest.Shell{T: t}.Run(console.Yes, "solve", ".2..1.2..4.3..4.")
}

func TestOnlyLANLeavesLoopbackUnasked(t *testing.T) {
	if got := parseServe(t, "--lan"); got.addr != ":8080" || len(got.api.Keys) != 1 || got.madeKey != got.api.Keys[0] || got.madeKey == parseServe(t, "--lan").madeKey {
		t.Errorf("got %+v", got)
	}
	if got := parseServe(t, "--lan", "--addr=127.0.0.1:9", "--api-keys=mine"); got.addr != "127.0.0.1:9" || got.madeKey != "" || !slices.Equal(got.api.Keys, []string{"mine"}) {
		t.Errorf("got %+v", got)
	}
}

func TestLANAddressesPutTheHomeNetworkFirst(t *testing.T) {
	var own []netip.Addr
	for text := range strings.FieldsSeq("127.0.0.1 ::1 fe80::1 2001:db8::7 169.254.1.1 172.17.0.1 203.0.113.9 10.0.0.5 192.168.1.20") {
		own = append(own, netip.MustParseAddr(text))
	}
	if got := fmt.Sprint(likeliestFirst(own)); got != "[192.168.1.20 10.0.0.5 172.17.0.1 203.0.113.9 2001:db8::7]" {
		t.Error(got)
	}
}

func TestLANLinksNameNeitherEveryInterfaceNorLoopback(t *testing.T) {
	addresses, err := lanAddresses(netip.MustParseAddrPort("[::]:9"))
	if err != nil {
		t.Skip(err)
	}
	for _, address := range addresses {
		if host := address.Addr(); host.IsUnspecified() || host.IsLoopback() || address.Port() != 9 {
			t.Errorf("a phone is sent to %v", address)
		}
	}
}
