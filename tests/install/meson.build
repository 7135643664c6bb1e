if not meson.can_run_host_binaries()
  subdir_done()
endif

test('install', find_program('test-install.py'),
  args: ['--verbose'],
  depends: [desktop_file, help_files, metainfo_file, mime_file],
  env: {
    'BUILD_FOLDER': meson.project_build_root(),
    'PREFIX': get_option('prefix'),
    'VERSION': meson.project_version(),
  },
  suite: 'data',
  timeout: 300,
)
