foreach name : ['color-key', 'fingerprint', 'grid', 'grid-detect', 'image', 'islands']
  test(
    'art-' + name,
    executable(
      'test-art-' + name,
      files('test-art-' + name + '.c', 'drawing.c'),
      dependencies: [
        art_dep,
        support_dep,
        dependency('libwebp', include_type: 'system'),
        dependency('stb', include_type: 'system'),
      ],
    ),
    protocol: 'tap',
    suite: 'art',
    env: test_env,
    timeout: 120,
  )
endforeach
