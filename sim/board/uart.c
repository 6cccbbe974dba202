#include "sim/board/uart.h"

#include "sim/board/clock.h"

enum { BAUD = 1000000, FRAME_BITS = 10 };

void uart_init(uart_port *port, void (*received)(void *context, char byte), void *context) {
    *port = (uart_port){.received = received, .context = context, .level = true};
}

static uint64_t middle_of_next_bit(const uart_port *port) {
    return port->started_at + (2ULL * port->count + 1) * BOARD_CLOCK_HZ / (2ULL * BAUD);
}

static void sample(uart_port *port) {
    port->bits |= (unsigned)port->level << port->count;
    if (++port->count < FRAME_BITS) {
        return;
    }
    port->receiving = false;
    if ((port->bits & 1) || !port->level) {
        port->fault = "uart: a byte was not framed as 8N1 at 1,000,000 baud";
    } else {
        port->received(port->context, (char)(port->bits >> 1));
    }
}

void uart_step(uart_port *port, bool level, uint64_t clock) {
    while (port->receiving && middle_of_next_bit(port) < clock) {
        sample(port);
    }
    if (!port->receiving && port->level && !level) {
        port->receiving = true;
        port->started_at = clock;
        port->count = port->bits = 0;
    }
    port->level = level;
}
