# Builds the libraries with cargo, and installs them with the header and the files for pkg-config and CMake.
# Another project can also take this folder with add_subdirectory or FetchContent.
cmake_minimum_required(VERSION 3.19)

get_filename_component(root "${CMAKE_CURRENT_SOURCE_DIR}" DIRECTORY)
file(STRINGS "${root}/Cargo.toml" version REGEX "^version = ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version}")
project(stepladder VERSION ${version} DESCRIPTION "Exact ladders and nets for Go" LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(STEPLADDER_PROFILE release CACHE STRING "Cargo's profile: release or dev")
set(STEPLADDER_TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
set(STEPLADDER_RUST_TARGET "" CACHE STRING "Rust's target, if it is not to be told from the C toolchain")
find_program(STEPLADDER_CARGO cargo PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_program(STEPLADDER_RUSTC rustc PATHS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH REQUIRED)

include(cmake/RustTarget.cmake)
stepladder_choose_target(rust_target)
set(target_flag "")
set(linker_flags "")
set(musl_flag "")
set(environment "RUSTC=${STEPLADDER_RUSTC}")
if(rust_target)
  message(STATUS "stepladder is built for ${rust_target}")
  set(target_flag "--target=${rust_target}")
  stepladder_linker_flags(linker_flags)
endif()
if(rust_target MATCHES musl)
  # Otherwise Rust brings its own copy of musl, and can make no shared library.
  set(musl_flag -Ctarget-feature=-crt-static)
  list(APPEND environment "RUSTFLAGS=$ENV{RUSTFLAGS} ${musl_flag}")
endif()

# What Rust's standard library needs of the system, which the user of a static library has to link.
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/probe.rs" "")
execute_process(
  COMMAND "${STEPLADDER_RUSTC}" ${target_flag} ${musl_flag} --crate-type staticlib
          --print native-static-libs=system-libraries probe.rs
  WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" RESULT_VARIABLE has_failed ERROR_VARIABLE cause)
if(has_failed)
  message(FATAL_ERROR "rustc can't build an empty library:\n${cause}")
endif()
file(STRINGS "${CMAKE_CURRENT_BINARY_DIR}/system-libraries" system_libraries)
# The C runtime and the unwinder are the compiler's to choose, and it may be linking statically.
string(REGEX REPLACE "/defaultlib:[^ ]+|-lgcc_s" "" system_libraries "${system_libraries}")
string(STRIP "${system_libraries}" system_libraries)

string(REGEX REPLACE "^dev$" debug folder "${STEPLADDER_PROFILE}")
get_filename_component(built "${STEPLADDER_TARGET_DIR}/${rust_target}/${folder}" ABSOLUTE)
set(static_name "${CMAKE_STATIC_LIBRARY_PREFIX}stepladder${CMAKE_STATIC_LIBRARY_SUFFIX}")
if(WIN32)
  set(shared_name stepladder.dll)
  set(shared_folder "${CMAKE_INSTALL_BINDIR}")
  set(import_name "${CMAKE_STATIC_LIBRARY_PREFIX}stepladder.dll${CMAKE_STATIC_LIBRARY_SUFFIX}")
  set(import_library "${built}/${import_name}")
else()
  set(shared_name "libstepladder${CMAKE_SHARED_LIBRARY_SUFFIX}")
  set(shared_folder "${CMAKE_INSTALL_LIBDIR}")
endif()

add_custom_target(stepladder_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env ${environment}
          "${STEPLADDER_CARGO}" rustc --locked --package stepladder-c --lib --crate-type staticlib,cdylib
          --profile "${STEPLADDER_PROFILE}" --target-dir "${STEPLADDER_TARGET_DIR}" ${target_flag} -- ${linker_flags}
  BYPRODUCTS "${built}/${static_name}" "${built}/${shared_name}" ${import_library}
  WORKING_DIRECTORY "${root}" USES_TERMINAL VERBATIM)

include(cmake/stepladderTargets.cmake)
stepladder_import("${CMAKE_CURRENT_SOURCE_DIR}/include" "${built}/${static_name}" "${built}/${shared_name}"
                  "${import_library}" "${system_libraries}" GLOBAL)
add_dependencies(stepladder::static stepladder_cargo)
add_dependencies(stepladder::shared stepladder_cargo)

if(NOT CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  return()
endif()

# Both files find the prefix from where they lie, so that it can be moved.
set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/stepladder")
set(include_folder "${CMAKE_INSTALL_INCLUDEDIR}")
set(library_folder "${CMAKE_INSTALL_LIBDIR}")
configure_package_config_file(cmake/stepladderConfig.cmake.in stepladderConfig.cmake
  INSTALL_DESTINATION "${package_folder}" PATH_VARS include_folder library_folder shared_folder NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(stepladderConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH pc_to_include "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(stepladder.pc.in stepladder.pc @ONLY)

install(FILES include/stepladder.h TYPE INCLUDE)
install(FILES "${built}/${static_name}" ${import_library} TYPE LIB)
install(PROGRAMS "${built}/${shared_name}" DESTINATION "${shared_folder}")
install(FILES "${PROJECT_BINARY_DIR}/stepladder.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES cmake/stepladderTargets.cmake "${PROJECT_BINARY_DIR}/stepladderConfig.cmake"
              "${PROJECT_BINARY_DIR}/stepladderConfigVersion.cmake" DESTINATION "${package_folder}")
install(FILES "${root}/LICENSE-APACHE" "${root}/LICENSE-MIT" TYPE DOC)
