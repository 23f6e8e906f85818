# What goes into the release archives. `.ci/release` builds them.
version: 2
project_name: monodomino
dist: target/dist

snapshot:
  version_template: "{{ .Env.VERSION }}"

builds:
  - id: linux
    builder: rust
    tool: .ci/cargo
    command: build
    targets: [x86_64-unknown-linux-gnu]
    hooks:
      post: .ci/extras "{{ .Path }}" target/extras
  - id: windows
    builder: rust
    tool: .ci/cargo
    command: build
    targets: [x86_64-pc-windows-gnu]
  # These can be linked only on a Mac, so they are taken from target/TARGET/release as they are.
  - id: macos
    builder: rust
    tool: "true"
    targets: [aarch64-apple-darwin, x86_64-apple-darwin]
    skip: '{{ not (isEnvSet "WITH_MACOS") }}'

archives:
  - id: unix
    ids: [linux, macos]
    wrap_in_directory: true
    name_template: &name >-
      {{ .ProjectName }}-{{ .Version }}-{{ replace .Os "darwin" "macos" }}-{{ replace .Arch "amd64" "x86_64" }}
    files: &files
      - README*.md
      - CHANGELOG.md
      - LICENSE-*
      - docs/*
      - examples/*
      - { src: target/extras/completions/*, dst: completions }
      - { src: target/extras/licenses/*, dst: licenses }
  # Explorer makes a folder for what it unpacks.
  - id: windows
    ids: [windows]
    formats: [zip]
    name_template: *name
    files: *files

checksum:
  name_template: SHA256SUMS

changelog:
  disable: true
