package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/http"
	"slices"
	"strconv"
	"time"

	"rivercross/examples"
	"rivercross/internal/flags"
	"rivercross/internal/playground"
)

// A browser keeps edits under the server's address, so serve takes the first free
// one of a few fixed ports. They spell RIVE on a telephone, and count up.
const usualPort, usualPorts = 7483, 10

func serveCommand() command {
	var addr string
	return command{
		name:    "serve",
		summary: "Edit and play a puzzle in the browser",
		about: `Starts the playground and prints its URL. It has the built-ins, an editor, the
figure as an interactive page, and downloads in every format. Given a file, it
reloads whenever the file is saved, and never writes it. Ctrl-C stops it.`,
		operands: puzzleOperands,
		examples: []example{
			{"serve", "go on where you left off"},
			{"serve mine.yaml", "follow a file as you edit it"},
			{"serve bridge times=1,3,6,8,12 --addr :8080", "open a built-in, on another port"},
		},
		flags: func(fs *flags.Set) {
			fs.StringVar(&addr, "addr", "", fmt.Sprintf("listen on `HOST:PORT` (default: 127.0.0.1:%d, or the next free port)", usualPort))
		},
		run: func(_ context.Context, c *call) error { return c.serve(addr) },
	}
}

func (c *call) serve(addr string) error {
	config, err := c.playgroundConfig()
	if err != nil {
		return err
	}
	host, port, err := net.SplitHostPort(cmp.Or(addr, ":0"))
	if err != nil {
		return fmt.Errorf("--addr %q is not a host and a port; write one like 127.0.0.1:8080, or just :8080", addr)
	}
	config.Host = cmp.Or(host, "127.0.0.1")
	var listener net.Listener
	for i := 0; addr == "" && listener == nil && i < usualPorts; i++ {
		listener, _ = net.Listen("tcp", net.JoinHostPort(config.Host, strconv.Itoa(usualPort+i)))
	}
	if listener == nil {
		listener, err = net.Listen("tcp", net.JoinHostPort(config.Host, port))
	}
	if err != nil {
		return fmt.Errorf("%w; choose another --addr, or leave it out for a free port", err)
	}
	defer listener.Close()

	bound := listener.Addr().(*net.TCPAddr)
	host = config.Host
	if bound.IP.IsUnspecified() {
		host = "localhost"
	}
	fmt.Fprintf(c.out, "http://%s/\n", net.JoinHostPort(host, strconv.Itoa(bound.Port)))
	if err := c.out.Flush(); err != nil {
		return stdoutError(err)
	}
	c.note("open that address in a browser; Ctrl-C stops the playground")
	if addr == "" && bound.Port != usualPort {
		c.note("port %d is taken; the edits that your browser keeps for it will be back when you serve there", usualPort)
	}
	if !bound.IP.IsLoopback() {
		c.note("other machines can use it too, and see the puzzle that it was started with")
	}
	// Between edits almost nothing is live, so by default the collector would run
	// many times in each, and take a third of a large preview's time.
	collectLess(800, 512<<20)
	server := &http.Server{Handler: playground.New(config), ReadTimeout: time.Minute}
	return server.Serve(listener)
}

// playgroundConfig checks the operands. A file may have faults, to be mended in
// the playground; a built-in's settings, start and goal may not.
func (c *call) playgroundConfig() (config playground.Config, err error) {
	config.Settings = c.settings
	if c.flags.From != "" || c.flags.To != "" {
		config.Options = map[string]string{"from": c.flags.From, "to": c.flags.To}
	}
	config.Resume = c.puzzleName == "" && len(c.settings) == 0 && config.Options == nil
	switch {
	case c.puzzleName == "-":
		err = errors.New("serve cannot follow standard input; save the puzzle in a file, and name that")
	case c.puzzleName == "" || slices.Contains(examples.Names(), c.puzzleName):
		config.Builtin = cmp.Or(c.puzzleName, defaultPuzzle)
		_, err = c.puzzle()
	default:
		config.File, err = playground.OpenFile(c.puzzleName)
		if errors.Is(err, fs.ErrNotExist) {
			err = unknownPuzzle(c.puzzleName, readError(c.puzzleName, err))
		}
	}
	return config, err
}
