// stb_image and QOI each come as a header alone. This compiles what stb.c and qoi.c use of them.
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#define STBI_NO_LINEAR
#define STBI_NO_STDIO
#include <stb/stb_image.h>

#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#include <qoi.h>
