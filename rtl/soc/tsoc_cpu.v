`default_nettype none
`include "tsys_registers.vh"
// The CPU with its memory. A fault restarts it and is remembered, for the boot ROM to report.
//
// While a request waits for an answer, nothing in here changes from its third clock on.
module tsoc_cpu (
    input  wire        clk,
    input  wire        rst,

    // The bus, as tsoc_memory describes it.
    output wire        o_video,
    output wire        o_io,
    output wire        o_refill,
    output wire        o_write,
    output wire [23:2] o_address,
    output wire [31:0] o_data,
    input  wire        i_ready,
    input  wire [31:0] i_video_data,
    input  wire [31:0] i_io_data,
    input  wire        i_flash_came,
    input  wire [31:0] i_flash_word,
    input  wire [1:0]  i_cache_size,
    input  wire        i_flash_claimed,

    output reg  [1:0]  o_cause,  // the FAULT register
    output reg  [24:2] o_fetch
);
    reg         restart;
    wire [25:2] next, target, near;
    /* verilator lint_off UNUSEDSIGNAL */
    wire [25:2] follows;
    /* verilator lint_on UNUSEDSIGNAL */
    wire        leap, fetched, present, starved, for_data, access, store, done;
    wire        trapped, astray, began;
    wire [3:0]  lanes;
    wire [31:0] instruction, address, base, stored, loaded;

    tcpu #(.START({1'b0, `MAP_BOOT})) core (
        .clk(clk), .rst(restart),
        .o_next(next), .o_leap(leap), .o_target(target), .o_near(near),
        .i_fetched(fetched), .i_present(present), .i_instruction(instruction), .o_starved(starved),
        .o_for_data(for_data), .o_access(access), .o_store(store), .o_address(address),
        .o_base(base), .o_lanes(lanes), .o_data(stored), .o_held(o_data),
        .i_done(done), .i_data(loaded), .o_trapped(trapped), .o_began(began), .o_follows(follows)
    );

    tsoc_memory memory (
        .clk(clk), .rst(restart),
        .i_next(next), .i_leap(leap), .i_target(target), .i_near(near),
        .o_fetched(fetched), .o_present(present), .o_instruction(instruction), .i_starved(starved),
        .i_for_data(for_data), .i_access(access), .i_store(store), .i_address(address),
        .i_base(base), .i_lanes(lanes), .i_data(stored),
        .o_done(done), .o_loaded(loaded), .o_astray(astray),
        .o_video(o_video), .o_io(o_io), .o_refill(o_refill), .o_write(o_write),
        .o_bus_address(o_address), .i_ready(i_ready), .i_video_data(i_video_data),
        .i_io_data(i_io_data), .i_flash_came(i_flash_came), .i_flash_word(i_flash_word),
        .i_cache_size(i_cache_size), .i_flash_claimed(i_flash_claimed)
    );

    always @(posedge clk) begin
        if (began && o_cause == `SYS_FAULT_CAUSE_NONE) o_fetch <= follows[24:2];
        restart <= 1'b0;
        if (trapped || astray) begin
            restart <= !restart;
            if (o_cause == `SYS_FAULT_CAUSE_NONE && !restart)
                o_cause <= trapped ? `SYS_FAULT_CAUSE_TRAP : `SYS_FAULT_CAUSE_ADDRESS;
        end
        if (rst) {restart, o_cause} <= {1'b1, `SYS_FAULT_CAUSE_NONE};
    end
endmodule
