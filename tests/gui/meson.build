with_display = find_program('with-display.sh')
driver = static_library('gui-driver', 'driver.c', 'input.c', dependencies: [support, toolkit])
gui_env = test_env
gui_env.set('BOARDWALK', boardwalk.full_path())

foreach name : ['board-files', 'editing', 'program', 'window']
  program = executable('test-gui-' + name, 'test-' + name + '.c', link_with: driver,
                       dependencies: [gui, support])
  # One at a time, since two runs of xvfb-run can pick the same display.
  test('gui-' + name, with_display, args: program, depends: boardwalk, suite: 'gui',
       env: gui_env, is_parallel: false, timeout: 600)
endforeach
