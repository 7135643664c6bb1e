# Built with the tests, so that it keeps up with the window. tests/screenshots/run uses it.
executable('boardwalk-screenshots', 'capture.c', 'scenes.c',
  link_with: driver, dependencies: [gui, support],
)
