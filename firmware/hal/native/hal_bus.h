// Video and sound registers on the host, where they belong to the reference model.
#ifndef TESSERA_HAL_BUS_H
#define TESSERA_HAL_BUS_H

#include <stdint.h>

void hal_video_write(uint32_t offset, uint32_t value);
uint32_t hal_video_read(uint32_t offset);
void hal_audio_write(uint32_t offset, uint32_t value);

#endif
