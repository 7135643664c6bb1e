atspi = dependency('atspi-2', required: false, include_type: 'system')
if not atspi.found()
  subdir_done()
endif

# libatspi, and GTK's side of AT-SPI, keep what they allocate; so there is no leak check.
test('accessibility', with_display,
  args: executable('test-accessibility', 'reader.c', 'test-accessibility.c',
    link_with: driver, dependencies: [atspi, support, toolkit],
  ),
  env: desktop_env, kwargs: gui_test,
)
