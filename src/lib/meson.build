libm = cc.find_library('m', required: false)
hitloom_dep = declare_dependency(include_directories: include_directories('.'), dependencies: libm)
