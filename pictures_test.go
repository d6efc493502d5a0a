package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"image"
	imagedraw "image/draw"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

const (
	pictureDir     = "docs/img"
	maxPictureSize = 300 << 10
)

// TestPictures checks that each picture in docs/img is what the command shown in
// the docs makes today. To redraw them all: go test . -run Pictures -update
func TestPictures(t *testing.T) {
	if runtime.GOARCH != "amd64" && !*update {
		t.Skip("other processors round differently, which changes the last digits")
	}
	made, shown := drawPictures(t), map[string]bool{}
	link := regexp.MustCompile(`(?:\]\(|src=")(?:docs/)?img/([^)" ]+)`)
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(readFile(t, page), -1) {
			shown[match[1]] = true
			checkPicture(t, page, match[1], made)
		}
	}
	kept, _ := os.ReadDir(pictureDir)
	for _, file := range kept {
		if !shown[file.Name()] {
			t.Errorf("no page shows %s/%s; delete it", pictureDir, file.Name())
		}
	}
}

// drawPictures runs every command that writes to docs/img, and returns the folder that got the files.
func drawPictures(t *testing.T) string {
	fence := regexp.MustCompile(fencePattern)
	command := regexp.MustCompile(`(?m)^(?:\$ )?(.*rivercross .*-o ` + pictureDir + `/.*)$`)
	sh := shell{dir: t.TempDir()}
	writeFile(t, filepath.Join(sh.dir, pictureDir, ".keep"), "")
	for _, page := range pages(t) {
		for _, block := range fence.FindAllStringSubmatch(readFile(t, page), -1) {
			file, body := block[2], block[3]
			if file != "" {
				writeFile(t, filepath.Join(sh.dir, file), body)
			}
			for _, match := range command.FindAllStringSubmatch(strings.ReplaceAll(body, "\\\n", ""), -1) {
				if output := sh.run(t, match[1]); sh.status != 0 {
					t.Errorf("%s: %s\n%s", page, match[1], output)
				}
			}
		}
	}
	return filepath.Join(sh.dir, pictureDir)
}

func checkPicture(t *testing.T, page, name, made string) {
	path := filepath.Join(pictureDir, name)
	kept, keptErr := os.ReadFile(path)
	fresh, err := os.ReadFile(filepath.Join(made, name))
	switch {
	case err != nil && keptErr == nil && filepath.Ext(name) == ".png": // a screenshot
	case err != nil:
		t.Errorf("%s shows %s, which no command in the docs makes", page, path)
	case len(fresh) > maxPictureSize:
		t.Errorf("%s has %d bytes; keep it under %d", path, len(fresh), maxPictureSize)
	case uncompressed(t, kept) == uncompressed(t, fresh):
	case *update:
		writeFile(t, path, string(fresh))
	default:
		t.Errorf("%s is out of date; run: go test . -run Pictures -update", path)
	}
}

// uncompressed returns a picture with a hash of its pixels for each PNG that it
// is or holds, since each version of Go compresses in its own way.
func uncompressed(t *testing.T, picture []byte) string {
	if bytes.HasPrefix(picture, []byte("\x89PNG")) {
		return hashPixels(t, picture)
	}
	const prefix = "data:image/png;base64,"
	return regexp.MustCompile(prefix+`[^"]*`).ReplaceAllStringFunc(string(picture), func(address string) string {
		file, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(address, prefix))
		if err != nil {
			t.Fatal(err)
		}
		return hashPixels(t, file)
	})
}

func hashPixels(t *testing.T, file []byte) string {
	decoded, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	imagedraw.Draw(pixels, pixels.Rect, decoded, pixels.Rect.Min, imagedraw.Src)
	return fmt.Sprintf("%v %x", pixels.Rect, sha256.Sum256(pixels.Pix))
}
