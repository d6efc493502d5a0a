// Command notices writes the licences of all the third-party code and fonts in
// the rivercross program to a file, for the release archives. Run it from the
// module's root:
//
//	go run ./internal/notices THIRD-PARTY-NOTICES.txt
package main

import (
	"bytes"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"
)

// embedded has the notices of the C code inside go-graphviz, whose module lacks them.
//
//go:embed embedded
var embedded embed.FS

const preface = `rivercross includes the third-party software and fonts below.
Portions of this software are copyright The FreeType Project (www.freetype.org),
and are used under the FreeType License. All rights reserved.
`

// licenceFiles are where our modules keep their notices.
var licenceFiles = []string{"LICENSE*", "License*", "COPYING*", "NOTICE*", "PATENTS", "licenses/ftl.txt", "harfbuzz/LICENSE"}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: notices FILE")
	}
	var text bytes.Buffer
	if err := writeNotices(&text); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], text.Bytes(), 0o666); err != nil {
		log.Fatal(err)
	}
}

func writeNotices(w io.Writer) error {
	folders, err := linkedModules()
	if err != nil {
		return err
	}
	fmt.Fprint(w, preface)
	for _, name := range slices.Sorted(maps.Keys(folders)) {
		if err := writeFiles(w, name, os.DirFS(folders[name]), licenceFiles...); err != nil {
			return err
		}
	}
	return writeFiles(w, "inside go-graphviz", embedded, "embedded/*")
}

// linkedModules maps Go itself, and each module that any release links, to its folder.
func linkedModules() (map[string]string, error) {
	const format = `{{if .Standard}}Go|{{.Root}}{{else}}{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}|{{.Dir}}{{end}}{{end}}{{end}}`
	folders := map[string]string{}
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", format, "rivercross")
		list.Env, list.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system), os.Stderr
		output, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(output)) {
			name, folder, _ := strings.Cut(strings.TrimSpace(line), "|")
			folders[name] = folder
		}
	}
	return folders, nil
}

// writeFiles writes each file that matches a pattern, of which there must be one.
func writeFiles(w io.Writer, owner string, folder fs.FS, patterns ...string) error {
	var files []string
	for _, pattern := range patterns {
		matches, _ := fs.Glob(folder, pattern) // the patterns are well formed
		files = append(files, matches...)
	}
	if len(files) == 0 {
		return fmt.Errorf("%s has no licence file", owner)
	}
	for _, file := range files {
		text, err := fs.ReadFile(folder, file)
		if err != nil {
			return err
		}
		fmt.Fprintf(w, "\n==== %s: %s ====\n\n%s", owner, path.Base(file), text)
	}
	return nil
}
