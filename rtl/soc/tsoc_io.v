`default_nettype none
`include "tsys_registers.vh"
// The registers of system.rdl, and what is behind them: the flash, the pads and the UART.
module tsoc_io #(
    parameter CLOCK_HZ  = 25_200_000,
    parameter DIRECTORY = 8'h10
) (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_vblank,
    input  wire        i_line_start,

    input  wire        i_request,  // held until o_ready
    input  wire        i_write,
    input  wire [23:2] i_address,
    input  wire [23:0] i_data,
    output reg  [31:0] o_data,     // zero without o_ready
    output reg         o_ready,
    output wire        o_to_mixer, // the request is a write for tsoc_sound, which answers it

    input  wire        i_refill,   // of the line at i_address in the window; see tsoc_flash
    output wire        o_flash_came,
    output wire [31:0] o_flash_word,
    output wire        o_flash_claimed,
    output reg  [1:0]  o_cache_size,

    input  wire [1:0]  i_cause,
    input  wire [24:2] i_fetch,

    input  wire        i_voices_fed,  // tsoc_flash explains these seven
    input  wire        i_voices_urgent,
    input  wire        i_burst,
    input  wire        i_voice_read,
    input  wire [23:1] i_voice_address,
    output wire        o_voice_done,
    output wire [15:0] o_voice_data,

    output wire        o_flash_cs_n,
    output wire        o_flash_sck,
    output wire        o_flash_io0,
    output wire        o_flash_io0_oe,
    input  wire [1:0]  i_flash_io,
    output reg         o_pad_latch,
    output reg         o_pad_clock,
    input  wire [1:0]  i_pad_data,
    input  wire [7:0]  i_buttons,
    output reg         o_uart_tx,
    output reg  [2:0]  o_phase,

    // Once this has been high for four clocks with the inputs still, the state stands still too.
    output wire        o_quiet
);
    localparam [7:0] REVISION = 8'd2;
    localparam [3:0] UART_BITS = 4'd10, PAD_CLOCK_US = 4'd6, PAD_LATCH_US = 4'd13;
    localparam [1:0] READ = 2'b10, WRITE = 2'b11;  // {in_system, i_write}

    // The system's registers come first in the block, and the mixer has the rest.
    wire [3:0] register  = i_address[5:2];
    wire       in_system = i_address[10:8] == 3'd0;
    assign o_to_mixer = i_request && i_write && !in_system;

    // A request that may have to wait is decoded into one of these, which holds until it is ready.
    reg awaits_vblank, awaits_line, uart_send, pad_drive;
    reg flash_seek, flash_read, flash_control, flash_exchange;
    reg waiting;

    reg  was_vblank;
    wire vblank_start = i_vblank && !was_vblank;

    wire [9:0] uart_frame = {1'b1, i_data[`SYS_UART_BYTE], 1'b0};
    wire [3:0] microseconds;
    wire       tick;
    tsoc_timer #(.CLOCKS((CLOCK_HZ + 500_000) / 1_000_000)) timer (
        .clk(clk), .i_run(uart_send || pad_drive), .o_count(microseconds), .o_tick(tick)
    );

    wire        flash_done;
    reg  [23:8] window;
    wire [7:0]  flash_byte;
    tsoc_flash flash (
        .clk(clk), .rst(rst), .i_line_start(i_line_start), .i_vblank_start(vblank_start),
        .i_seek(flash_seek), .i_seek_address(i_data[`SYS_FLASH_ADDRESS_WORD]), .i_read(flash_read),
        .i_control(flash_control), .i_claim(i_data[`SYS_FLASH_CONTROL_CLAIM]),
        .i_select(i_data[`SYS_FLASH_CONTROL_SELECT]),
        .i_exchange(flash_exchange), .i_byte(i_data[`SYS_FLASH_BYTE_BYTE]),
        .o_done(flash_done), .o_word(o_flash_word), .o_byte(flash_byte),
        .i_refill(i_refill), .i_line({window + i_address[23:8], i_address[7:5]}),
        .o_line_word(o_flash_came),
        .o_claimed(o_flash_claimed), .i_voices_fed(i_voices_fed),
        .i_voices_urgent(i_voices_urgent), .i_burst(i_burst), .i_voice_read(i_voice_read),
        .i_voice_address(i_voice_address),
        .o_voice_done(o_voice_done), .o_voice_data(o_voice_data),
        .o_cs_n(o_flash_cs_n), .o_sck(o_flash_sck), .o_io0(o_flash_io0),
        .o_io0_oe(o_flash_io0_oe), .i_io(i_flash_io)
    );

    assign o_quiet = !(o_flash_sck || i_line_start || i_burst || i_refill)
                     && (!i_request || o_to_mixer || awaits_vblank || awaits_line);

    reg [9:0] unsettled;  // the first of two synchronising stages
    reg [1:0] pad_data;
    reg [7:0] buttons;

    always @(*) begin
        o_data = 32'd0;
        if (o_ready)
            case (register)
                `SYS_INFO: begin
                    o_data[`SYS_INFO_REVISION]  = REVISION;
                    o_data[`SYS_INFO_DIRECTORY] = DIRECTORY[7:0];
                end
                `SYS_PAD_IN: begin
                    o_data[`SYS_PAD_IN_BUTTONS] = buttons;
                    o_data[`SYS_PAD_IN_DATA]    = pad_data;
                end
                `SYS_FAULT: begin
                    o_data[`SYS_FAULT_CAUSE] = i_cause;
                    o_data[`SYS_FAULT_FETCH] = i_fetch;
                end
                `SYS_FLASH_DATA: o_data = o_flash_word;
                `SYS_FLASH_BYTE: o_data[`SYS_FLASH_BYTE_BYTE] = flash_byte;
                default: ;
            endcase
    end

    always @(posedge clk) begin : answer
        reg done;
        was_vblank <= i_vblank;
        unsettled  <= {i_pad_data, i_buttons};
        o_uart_tx  <= 1'b1;

        done = 1'b0;
        if (waiting) begin
            if (uart_send) o_uart_tx <= uart_frame[microseconds];
            done = flash_done || awaits_vblank && vblank_start || awaits_line && i_line_start
                   || tick && microseconds == (uart_send ? UART_BITS - 4'd1
                                               : o_pad_latch ? PAD_LATCH_US - 4'd1
                                                             : PAD_CLOCK_US - 4'd1);
        end else if (i_request && !o_ready && !o_to_mixer) begin
            {pad_data, buttons} <= unsettled;
            waiting <= 1'b1;
            case ({in_system, i_write, register})
                {READ, `SYS_WAIT_VBLANK}:    awaits_vblank <= 1'b1;
                {READ, `SYS_WAIT_LINE}:      awaits_line <= 1'b1;
                {READ, `SYS_FLASH_DATA}:     flash_read <= 1'b1;
                {WRITE, `SYS_FLASH_ADDRESS}: flash_seek <= 1'b1;
                {WRITE, `SYS_FLASH_CONTROL}: flash_control <= 1'b1;
                {WRITE, `SYS_FLASH_BYTE}:    flash_exchange <= 1'b1;
                {WRITE, `SYS_UART}:          uart_send <= 1'b1;
                {WRITE, `SYS_PAD_OUT}: begin
                    pad_drive   <= 1'b1;
                    o_pad_latch <= i_data[`SYS_PAD_OUT_LATCH];
                    o_pad_clock <= i_data[`SYS_PAD_OUT_CLOCK];
                end
                {WRITE, `SYS_PHASE}: begin
                    o_phase <= i_data[`SYS_PHASE_NOW];
                    done = 1'b1;
                end
                {WRITE, `SYS_CACHE}: begin
                    o_cache_size <= i_data[`SYS_CACHE_SIZE];
                    window       <= i_data[`SYS_CACHE_BASE];
                    done = 1'b1;
                end
                default: done = 1'b1;
            endcase
        end

        o_ready <= done;
        if (done || rst) begin
            {waiting, awaits_vblank, awaits_line, uart_send, pad_drive} <= 5'd0;
            {flash_seek, flash_read, flash_control, flash_exchange}     <= 4'd0;
        end
        if (rst) begin
            {o_ready, o_phase, o_cache_size} <= {1'b0, `SYS_PHASE_NOW_LOAD, `SYS_CACHE_SIZE_OFF};
            {o_pad_latch, o_pad_clock}       <= 2'b01;
        end
    end
endmodule
