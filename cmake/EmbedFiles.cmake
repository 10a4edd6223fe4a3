# cmake -DFOLDER=... -DOUTPUT=... -P EmbedFiles.cmake
# Defines embedded_files() of src/server/web_files.hpp from the files in FOLDER.

function(as_literal path result)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  file(SIZE ${path} size)
  set(${result} "{\"${escaped}\", ${size}}" PARENT_SCOPE)
endfunction()

set(rows "")
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*)
foreach(name IN LISTS names)
  set(path ${FOLDER}/${name})
  file(SHA1 ${path} hash)
  as_literal(${path} plain)
  set(packed "{}")
  if(NOT name MATCHES "\\.(woff2|png|webp|jpg)$")
    file(ARCHIVE_CREATE OUTPUT ${OUTPUT}.gz PATHS ${path} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    as_literal(${OUTPUT}.gz packed)
  endif()
  string(APPEND rows "      {\"${name}\", \"${hash}\", ${plain}, ${packed}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"server/web_files.hpp\"

const std::vector<sosu::server::EmbeddedFile>& sosu::server::embedded_files() {
  static const std::vector<EmbeddedFile> files{
${rows}  };
  return files;
}
")
