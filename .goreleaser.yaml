# goreleaser release --snapshot --clean
version: 2
project_name: rivercross

before:
  hooks:
    - go run ./internal/notices THIRD-PARTY-NOTICES.txt

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X rivercross/internal/cli.release={{.Version}}"]
    mod_timestamp: "{{.CommitTimestamp}}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - README.md
      - CHANGELOG.md
      - THIRD-PARTY-NOTICES.txt
      - docs

checksum:
  name_template: checksums.txt

changelog:
  disable: true

release:
  disable: true
