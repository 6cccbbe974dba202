`default_nettype none
// Shares the flash between the voices, the CPU's cache, the FLASH registers and, under a claim,
// firmware's own commands. The CPU gets one word or one line between any two of the voices'
// bursts, unless they are about to run dry.
module tsoc_flash (
    input  wire        clk,
    input  wire        rst,
    input  wire        i_line_start,
    input  wire        i_vblank_start,

    // The FLASH registers. A request is held, with its operand, until the clock after o_done.
    input  wire        i_seek,
    input  wire [23:2] i_seek_address,
    input  wire        i_read,
    input  wire        i_control,
    input  wire        i_claim,
    input  wire        i_select,
    input  wire        i_exchange,
    input  wire [7:0]  i_byte,
    output wire        o_done,
    output wire [31:0] o_word,           // in the clock after o_done, or with o_line_word
    output wire [7:0]  o_byte,           // until the next exchange

    // The cache.
    input  wire        i_refill,         // held until the line's last word has come
    input  wire [23:5] i_line,
    output reg         o_line_word,

    // The voices.
    output reg         o_claimed,        // begin no burst
    input  wire        i_voices_fed,     // no queue has room for a burst
    input  wire        i_voices_urgent,
    input  wire        i_burst,          // the reads within it are consecutive
    input  wire        i_voice_read,     // held until o_voice_done
    input  wire [23:1] i_voice_address,
    output wire        o_voice_done,
    output wire [15:0] o_voice_data,     // with o_voice_done

    output wire        o_cs_n,           // tsoc_spi explains the pins
    output wire        o_sck,
    output wire        o_io0,
    output wire        o_io0_oe,
    input  wire [1:0]  i_io
);
    // Whose stream the chip is in the middle of.
    localparam [1:0] NOBODY = 2'd0, REGISTER = 2'd1, CACHE = 2'd2, VOICE = 2'd3;

    // Of line starts: 17 whole lines are the first to last the 512 us that an erase needs.
    localparam [4:0] SLICE = 5'd18;
    localparam [7:0] SUSPEND = 8'h75;

    reg [1:0]  owner;
    reg [23:2] register_address;
    reg        selected, first_byte, halfword_came;
    reg [1:0]  frames_waited;
    reg [4:0]  claim_age;

    wire        ending;
    wire [31:0] bits;

    // Voices that are set to want more than the flash can give must not hang the CPU.
    wire overdue   = frames_waited[1];
    wire may_claim = o_claimed || owner == NOBODY && !i_burst && (i_voices_fed || overdue);
    wire control   = i_control && (may_claim || !i_claim);
    wire too_soon  = first_byte && i_byte == SUSPEND && claim_age != SLICE;

    reg streaming;
    always @(*)
        case (owner)
            REGISTER: streaming = i_read || !(i_burst || i_refill || i_seek || i_control);
            CACHE:    streaming = i_refill;
            VOICE:    streaming = i_burst;
            default:  streaming = 1'b0;
        endcase

    tsoc_spi spi (
        .clk(clk), .rst(rst), .i_select(streaming || selected), .i_stream(!o_claimed),
        .i_address(owner == VOICE ? {i_voice_address, 1'd0}
                 : owner == CACHE ? {i_line, 5'd0} : {register_address, 2'd0}),
        .i_wide(owner[0] != owner[1]),
        .i_want(owner == VOICE ? i_voice_read : i_read || i_refill),
        .i_exchange(i_exchange && o_claimed && !too_soon), .i_byte(i_byte),
        .o_ending(ending), .o_bits(bits),
        .o_cs_n(o_cs_n), .o_sck(o_sck), .o_io0(o_io0), .o_io0_oe(o_io0_oe), .i_io(i_io)
    );

    assign o_voice_done = o_claimed || halfword_came;
    assign o_voice_data = {bits[7:0], bits[15:8]};
    assign o_word = {o_voice_data, bits[23:16], bits[31:24]};
    assign o_byte = {bits[15], bits[13], bits[11], bits[9], bits[7], bits[5], bits[3], bits[1]};
    assign o_done = i_seek || control || (o_claimed ? i_read || ending
                                                    : i_exchange || ending && owner == REGISTER);

    always @(posedge clk) begin
        if (!streaming) owner <= NOBODY;
        if (owner == NOBODY && !o_claimed) begin
            if ((i_read || i_refill) && (!i_voices_urgent || overdue))
                owner <= i_refill ? CACHE : REGISTER;
            else if (i_voice_read) owner <= VOICE;
        end

        {halfword_came, o_line_word} <= 2'b00;
        if (ending) begin
            {halfword_came, o_line_word, first_byte} <= {owner == VOICE, owner == CACHE, 1'b0};
            if (owner == REGISTER) register_address <= register_address + 22'd1;
        end
        if (i_seek) register_address <= i_seek_address;

        if (!(i_control || i_read || i_refill)) frames_waited <= 2'd0;
        else if (i_vblank_start) frames_waited <= frames_waited + 2'd1;

        if (control) {o_claimed, selected} <= {i_claim, i_claim && i_select};
        if (!selected) first_byte <= 1'b1;
        if (!o_claimed) claim_age <= 5'd0;
        else if (i_line_start && claim_age != SLICE) claim_age <= claim_age + 5'd1;

        if (rst) {owner, o_claimed, selected, halfword_came, o_line_word} <= {NOBODY, 4'b0000};
    end
endmodule
