foreach target : ['piece', 'square', 'board-file']
  source = 'fuzz-' + target + '.c'

  test('fuzz-' + target,
    executable('fuzz-' + target, source, 'driver.c', dependencies: layers['model']),
    args: files('seeds' / target + '.txt'),
    env: test_env,
    protocol: 'tap',
    suite: 'fuzz',
    timeout: 120,
  )

  # For the long runs of ./run.
  if cc.get_id() == 'clang'
    executable('libfuzzer-' + target, source,
      dependencies: layers['model'],
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach
