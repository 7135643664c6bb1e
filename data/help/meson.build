# The man pages and completions are made from --help, so that they cannot fall behind it.
generate = find_program('generate.py')
help_files = []

foreach name, program : {'boardwalk': boardwalk, 'boardwalk-cli': boardwalk_cli}
  help_files += custom_target(name + '-help',
    input: [name + '.man', metainfo_file],
    output: [name + '.1', name, '_' + name, name + '.fish'],
    command: [
      generate, '--program', program, '--cli', boardwalk_cli, '--template', '@INPUT0@',
      '--metainfo', '@INPUT1@', '--man', '@OUTPUT0@', '--bash', '@OUTPUT1@', '--zsh', '@OUTPUT2@',
      '--fish', '@OUTPUT3@',
    ],
    depend_files: ['completions.py', 'manual.py', 'usage.py'],
    env: {'PYTHONDONTWRITEBYTECODE': '1'},
    install: true,
    install_dir: [
      get_option('mandir') / 'man1',
      datadir / 'bash-completion/completions',
      datadir / 'zsh/site-functions',
      datadir / 'fish/vendor_completions.d',
    ],
  )
endforeach
