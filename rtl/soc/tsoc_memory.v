`default_nettype none
`include "tsys_registers.vh"
// The memory map, as the CPU meets it. RAM, the boot ROM and the lines of flash that are in the
// cache answer in the next clock. For registers and missing lines, the CPU waits.
//
// Each clock's address is kept in `asked`, and judged a clock later, beside the RAM's answer.
module tsoc_memory (
    input  wire        clk,
    input  wire        rst,

    // The CPU: tcpu explains these.
    input  wire [25:2] i_next,
    input  wire        i_leap,
    input  wire [25:2] i_target,
    /* verilator lint_off UNUSEDSIGNAL */
    input  wire [25:2] i_near,
    input  wire [31:0] i_address,
    input  wire [31:0] i_base,
    /* verilator lint_on UNUSEDSIGNAL */
    output reg         o_fetched,
    output reg         o_present,
    output wire [31:0] o_instruction,
    input  wire        i_starved,
    input  wire        i_for_data,
    input  wire        i_access,
    input  wire        i_store,
    input  wire [3:0]  i_lanes,
    input  wire [31:0] i_data,
    output wire        o_done,
    output wire [31:0] o_loaded,
    output reg         o_astray,       // until rst: an access was not allowed, and did nothing

    // The bus. A request is held until its answer.
    output reg         o_video,
    output reg         o_io,
    output reg         o_refill,       // its answer is the eight words of the address's line
    output reg         o_write,
    output wire [23:2] o_bus_address,
    input  wire        i_ready,
    input  wire [31:0] i_video_data,
    input  wire [31:0] i_io_data,      // zero unless it answers
    input  wire        i_flash_came,
    input  wire [31:0] i_flash_word,

    input  wire [1:0]  i_cache_size,
    input  wire        i_flash_claimed
);
    localparam [25:2] RAM = {1'b0, `MAP_RAM}, BOOT = {1'b0, `MAP_BOOT},
                      SYSTEM = {1'b0, `MAP_SYSTEM}, VIDEO = {1'b0, `MAP_VIDEO},
                      FLASH = {1'b0, `MAP_FLASH};

    // The cache has the part of RAM whose addresses have all of these bits set.
    wire         cache_on   = i_cache_size != `SYS_CACHE_SIZE_OFF;
    wire [15:12] cache_bits = {2'b11, i_cache_size != `SYS_CACHE_SIZE_KIB_16,
                               i_cache_size == `SYS_CACHE_SIZE_KIB_4};

    function is_cache(input [15:12] page);
        is_cache = cache_on && (page & cache_bits) == cache_bits;
    endfunction

    // ---- This clock's address.

    reg [25:2] asked;
    reg        accessed;   // it was a load or a store; or else, with o_fetched, a fetch
    reg        replacing;  // a line is coming in, or has just come and is being asked for again
    reg [4:2]  coming;     // the line's next word

    // The window lies far from all else, so an address nearby tells early whether it is meant.
    reg [15:2] wanted;
    reg        in_window;
    always @(*) begin
        if (i_for_data) {in_window, wanted} = {i_base[25:23] != 3'd0, i_address[15:2]};
        else if (replacing)
            {in_window, wanted} = {1'b1, asked[15:5], o_refill ? coming : asked[4:2]};
        else {in_window, wanted} = {i_near[24], i_next[15:2]};
    end

    wire [15:2] place;
    tsoc_place choose (
        .i_leap(i_leap && !i_for_data), .i_target(i_target[15:2]), .i_otherwise(wanted),
        .i_cache_bits(in_window ? cache_bits : 4'd0), .o_place(place)
    );

    // Nor can a store wait for the top of the adder.
    reg enable;
    always @(*) begin
        enable = 1'b1;
        if (i_store)
            enable = i_base[31:18] == 14'd0 && i_address[17:16] == RAM[17:16]
                     && !is_cache(i_address[15:12]);
    end

    wire [31:0] ram_data;
    tsoc_ram ram (
        .clk(clk), .i_enable(enable), .i_address(place), .i_write(i_store || i_flash_came),
        .i_lanes(o_refill ? 4'b1111 : i_lanes), .i_data(o_refill ? i_flash_word : i_data),
        .o_data(ram_data)
    );

    reg [31:0] rom[0:255];
    reg [31:0] boot_data;
    initial begin
`include "boot_rom.vh"
    end
    always @(posedge clk) boot_data <= rom[place[9:2]];

    // ---- The last clock's.

    wire hit;
    reg  cacheable, tag_changes;
    tsoc_cache cache (
        .clk(clk), .i_place(place[13:6]), .i_look(asked[24]), .i_tag(asked[23:12]),
        .i_second(asked[5]), .o_hit(hit), .i_write(tag_changes), .i_fill(o_refill),
        .i_tag_place(tag_changes ? {asked[13:12] | cache_bits[13:12], asked[11:6]} : 8'bx)
    );

    always @(*) begin
        {o_present, cacheable, tag_changes} = 3'b000;
        if (asked[24] == FLASH[24]) begin
            cacheable   = !asked[25] && cache_on && !i_flash_claimed && !(accessed && o_write);
            o_present   = cacheable && hit;
            tag_changes = i_flash_came && &coming;
        end else if (asked[18:17] == RAM[18:17]) begin
            o_present = asked[25:16] == RAM[25:16] && !is_cache(asked[15:12]);
        end else begin
            o_present   = asked[25:16] == BOOT[25:16];
            tag_changes = o_present && accessed && o_write;
        end
    end

    // Outside the window, three bits of an address tell the RAM, the boot ROM and the bus apart.
    tsoc_merge answer (
        .i_take_a(asked[24] || asked[18:17] == RAM[18:17]), .i_a(ram_data),
        .i_take_b(!asked[24] && asked[18:16] == BOOT[18:16]), .i_b(boot_data),
        .o_merged(o_instruction)
    );

    assign o_bus_address = asked[23:2];

    assign o_done   = o_present && !replacing || i_ready;
    assign o_loaded = accessed ? o_instruction | i_io_data | (o_video ? i_video_data : 32'd0)
                               : 32'bx;

    always @(posedge clk) begin
        if (replacing) begin
            if (i_flash_came) coming <= coming + 3'd1;
            if (tag_changes) o_refill <= 1'b0;
            if (!o_refill) {replacing, o_fetched} <= {1'b0, !accessed};
        end else if (i_access) begin
            asked   <= {i_address[31:25] != 7'd0, i_address[24:2]};
            o_io    <= i_address[31:16] == {6'd0, SYSTEM[25:16]};
            o_video <= i_address[31:17] == {6'd0, VIDEO[25:17]};
            {accessed, o_fetched, o_write} <= {2'b10, i_store};
        end else if (o_present || i_ready || !(accessed || o_fetched)) begin
            asked <= i_leap ? i_target : i_next;
            {accessed, o_fetched, o_io, o_video} <= 4'b0100;
        end else begin
            // Not there. A fetch that may be a wrong guess is only tried again.
            o_fetched <= 1'b0;
            if (accessed ? !(o_io || o_video) : i_starved)
                {replacing, o_refill, o_astray} <= {cacheable, cacheable, !cacheable};
        end
        if (rst) {accessed, o_fetched, o_io, o_video, o_astray} <= 5'd0;
        if (rst) {replacing, o_refill, coming} <= 5'd0;
    end
endmodule
