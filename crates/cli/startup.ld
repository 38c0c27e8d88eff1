/* Written by scripts/bench/order.py. See build.rs. */
SECTIONS { .text.start : {
*addr2line-*(
  .text._RNvMNtCsgEmfK2I1SDS_4core5sliceSh11starts_withCs4X4t9plMPHF*
  .text._RNvMNtCsgEmfK2I1SDS_4core5sliceSh9ends_withCs4X4t9plMPHF_9a*
  .text._RNvMs_NtCslNYArtu3iFV_5alloc3vecINtB4_3VechE7reserveCs4X4t9*
  .text.unlikely._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecINtB8_11RawVecInner*
)
*aes-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv*
)
*agent_client_protocol-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN104_$LT$core..iter..adapters..cloned..Cloned$LT$I$GT$$u20*
  .text._ZN10serde_core3ser10Serializer11collect_seq17h* .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h*
  .text._ZN10serde_json3ser18format_escaped_str17h* .text._ZN10serde_json3ser27format_escaped_str_contents17h*
  .text._ZN10serde_json5value2de83_$LT$impl$u20$serde_core..de..Dese*
  .text._ZN10serde_json5value3ser81_$LT$impl$u20$serde_core..ser..Se* .text._ZN10serde_json5value5Value3get17h*
  .text._ZN10serde_json5value8to_value17h* .text._ZN112_$LT$indexmap..map..iter..IntoIter$LT$K$C$V$GT$$u20$as*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h*
  .text._ZN4core3ptr103drop_in_place$LT$$u5b$indexmap..Bucket$LT$all*
  .text._ZN4core3ptr116drop_in_place$LT$alloc..vec..Vec$LT$indexmap.*
  .text._ZN4core3ptr25swap_nonoverlapping_bytes26swap_nonoverlapping*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$*
  .text._ZN4core3ptr55drop_in_place$LT$$u5b$serde_json..value..Value*
  .text._ZN4core3ptr68drop_in_place$LT$alloc..vec..Vec$LT$serde_json*
  .text._ZN4core3ptr93drop_in_place$LT$indexmap..Bucket$LT$alloc..st* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4core5slice5index5range17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_trusted17h*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$17extend_from_slice17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$7reserve17h*
  .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$10grow_exact17h*
  .text._ZN67_$LT$$u5b$T$u5d$$u20$as$u20$core..slice..CloneFromSpec$*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN68_$LT$indexmap..Bucket$LT$K$C$V$GT$$u20$as$u20$core..clo*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN73_$LT$indexmap..inner..Core$LT$K$C$V$GT$$u20$as$u20$core*
  .text._ZN75_$LT$$u5b$T$u5d$$u20$as$u20$alloc..slice..SpecCloneInto*
  .text._ZN76_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$A$GT$$u20$as$u20$cor*
  .text._ZN79_$LT$indexmap..map..IndexMap$LT$K$C$V$C$S$GT$$u20$as$u2*
  .text._ZN84_$LT$serde_json..value..de..MapDeserializer$u20$as$u20$*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN86_$LT$serde_json..value..ser..SerializeMap$u20$as$u20$se*
  .text._ZN86_$LT$serde_json..value..ser..SerializeVec$u20$as$u20$se*
  .text._ZN87_$LT$T$u20$as$u20$alloc..slice..$LT$impl$u20$$u5b$T$u5d*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$11insert_full17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7reserve17h*
  .text._ZN9hashbrown3raw13RawTableInner16drop_inner_table17h*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9hashbrown3raw13RawTableInner17new_uninitialized17h*
)
*alloc-*(
  .text._RNvMNtCslNYArtu3iFV_5alloc6stringNtB2_6String15from_utf8_lo*
  .text._RNvMs3_NtCslNYArtu3iFV_5alloc3stre12to_lowercase*
  .text._RNvMs5_NtCslNYArtu3iFV_5alloc4wtf8NtNtCsgEmfK2I1SDS_4core4w*
  .text._RNvMs_NtNtCslNYArtu3iFV_5alloc3ffi5c_strNtB4_7CString19__fr*
  .text._RNvNtCslNYArtu3iFV_5alloc4sync32arcinner_layout_for_value_l*
  .text._RNvNvNtCslNYArtu3iFV_5alloc3fmt6format12format_inner*
  .text._RNvXs4_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsD_NtCslNYArtu3iFV_5alloc3vecINtB5_3VechEINtNtCsgEmfK2I*
  .text._RNvXsP_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringINtNtCsgEmf*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text.unlikely._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecINtB8_11RawVecInner*
  .text.unlikely._RNvMs3_NtCslNYArtu3iFV_5alloc7raw_vecINtB5_6RawVechE8grow_o*
  .text.unlikely._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner11fi*
)
*annotate_snippets-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*arroy-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
)
*async_imap-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*async_io-*(
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN81_$LT$std..thread..lifecycle..Packet$LT$T$GT$$u20$as$u20*
)
*atomic_waker-*(
  .text._ZN12atomic_waker11AtomicWaker4wake17h* .text._ZN12atomic_waker11AtomicWaker8register17h*
)
*aws_lc_rs-*(
  .text._ZN3std4sync4once4Once9call_once28_$u7b$$u7b$closure$u7d$$u7* .text._ZN9aws_lc_rs13try_fips_mode17h*
)
*aws_lc_sys-*(
  .text.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_lock_write* .text.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_unlock_write*
  .text.aws_lc_0_48_0_CRYPTO_library_init* .text.aws_lc_0_48_0_FIPS_mode* .text.aws_lc_0_48_0_OPENSSL_cpuid_setup*
  .text.startup.do_library_init* .text.unlikely.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_lock_write*
  .text.unlikely.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_unlock_write* .text.unlikely.tree_jitter_free_global_drbg*
)
*axum-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h*
)
*boon-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
)
*bytes-*(
  .text._ZN5bytes5bytes11shared_drop17h* .text._ZN5bytes5bytes11static_drop17h* .text._ZN5bytes5bytes12shared_clone17h*
  .text._ZN5bytes5bytes20promotable_even_drop17h* .text._ZN5bytes5bytes21promotable_even_clone17h*
  .text._ZN5bytes5bytes5Bytes15copy_from_slice17h* .text._ZN5bytes5bytes5Bytes8split_to17h*
  .text._ZN5bytes9bytes_mut13shared_v_drop17h* .text._ZN5bytes9bytes_mut14shared_v_clone17h*
  .text._ZN5bytes9bytes_mut8BytesMut13reserve_inner17h* .text._ZN5bytes9bytes_mut8BytesMut17advance_unchecked17h*
  .text._ZN5bytes9bytes_mut8BytesMut8split_to17h* .text._ZN65_$LT$bytes..bytes..Bytes$u20$as$u20$bytes..buf..buf_imp*
  .text._ZN68_$LT$bytes..bytes_mut..BytesMut$u20$as$u20$core..ops..d*
  .text._ZN88_$LT$bytes..bytes..Bytes$u20$as$u20$core..convert..From*
  .text._ZN92_$LT$bytes..bytes..Bytes$u20$as$u20$core..convert..From*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN5bytes5bytes17shallow_clone_vec17h*
)
*calcard-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*cap_primitives-*(
  .text._ZN14cap_primitives2fs8manually4open13internal_open17h* .text._ZN14cap_primitives2fs8manually4open4stat17h*
  .text._ZN14cap_primitives2fs8manually4open7Context3new17h*
  .text._ZN14cap_primitives2fs8manually4open7Context6normal17h*
  .text._ZN14cap_primitives6rustix2fs12metadata_ext23system_time_fro*
  .text._ZN14cap_primitives6rustix2fs14open_unchecked14open_unchecke*
  .text._ZN14cap_primitives6rustix2fs14stat_unchecked14stat_unchecke*
  .text._ZN14cap_primitives6rustix2fs6oflags14compute_oflags17h*
  .text._ZN14cap_primitives6rustix2fs9dir_utils21open_ambient_dir_im*
  .text._ZN14cap_primitives6rustix5linux2fs9open_impl12open_beneath1*
  .text._ZN14cap_primitives6rustix5linux2fs9open_impl9open_impl17h*
  .text._ZN14cap_primitives6rustix5linux2fs9stat_impl9stat_impl17h*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr64drop_in_place$LT$cap_primitives..fs..manually.*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_desugared17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*cap_tempfile-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*cfqm9wqqhwa3i59zrdm9ah4ln-*(
  .text._RNvCsfLfy6EI15iL_7___rustc12___rust_alloc* .text._RNvCsfLfy6EI15iL_7___rustc14___rust_dealloc*
  .text._RNvCsfLfy6EI15iL_7___rustc14___rust_realloc* .text._RNvCsfLfy6EI15iL_7___rustc19___rust_alloc_zeroed*
  .text._RNvCsfLfy6EI15iL_7___rustc35___rust_no_alloc_shim_is_unstab*
)
*chacha20-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv*
)
*clap_builder-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN123_$LT$I$u20$as$u20$clap_builder..builder..resettable..I*
  .text._ZN126_$LT$clap_builder..builder..value_parser..BoolValuePar*
  .text._ZN128_$LT$clap_builder..builder..value_parser..StringValueP*
  .text._ZN12clap_builder4util8flat_map18Entry$LT$K$C$V$GT$9or_inser*
  .text._ZN12clap_builder4util8flat_map20FlatMap$LT$K$C$V$GT$16exten*
  .text._ZN12clap_builder4util8flat_map20FlatMap$LT$K$C$V$GT$6insert*
  .text._ZN12clap_builder6output5usage5Usage23get_required_usage_fro*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher10add_val_t*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher10subcomman*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher12add_index*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher14check_exp*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher16start_cus*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher18start_cus*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher21fill_in_g*
  .text._ZN12clap_builder6parser11arg_matcher10ArgMatcher6remove17h*
  .text._ZN12clap_builder6parser6parser6Parser12add_defaults17h*
  .text._ZN12clap_builder6parser6parser6Parser15parse_opt_value17h*
  .text._ZN12clap_builder6parser6parser6Parser15push_arg_values17h*
  .text._ZN12clap_builder6parser6parser6Parser15resolve_pending17h*
  .text._ZN12clap_builder6parser6parser6Parser16get_matches_with17h*
  .text._ZN12clap_builder6parser6parser6Parser16start_custom_arg17h*
  .text._ZN12clap_builder6parser6parser6Parser19possible_subcommand1*
  .text._ZN12clap_builder6parser6parser6Parser5react17h* .text._ZN12clap_builder6parser6parser6Parser7add_env17h*
  .text._ZN12clap_builder6parser7matches11arg_matches10ArgMatches11c*
  .text._ZN12clap_builder6parser7matches11arg_matches10ArgMatches17r*
  .text._ZN12clap_builder6parser7matches11matched_arg10MatchedArg10a*
  .text._ZN12clap_builder6parser7matches11matched_arg10MatchedArg13i*
  .text._ZN12clap_builder6parser7matches11matched_arg10MatchedArg13n*
  .text._ZN12clap_builder6parser7matches11matched_arg10MatchedArg17i*
  .text._ZN12clap_builder6parser9validator23gather_direct_conflicts1*
  .text._ZN12clap_builder6parser9validator9Conflicts16gather_conflic*
  .text._ZN12clap_builder6parser9validator9Validator8validate17h*
  .text._ZN12clap_builder7builder3arg3Arg11value_names17h* .text._ZN12clap_builder7builder3arg3Arg6_build17h*
  .text._ZN12clap_builder7builder3ext10Extensions6update17h*
  .text._ZN12clap_builder7builder7command7Command11_build_self17h*
  .text._ZN12clap_builder7builder7command7Command12arg_internal17h*
  .text._ZN12clap_builder7builder7command7Command14required_graph17h*
  .text._ZN12clap_builder7builder7command7Command17_build_subcommand*
  .text._ZN12clap_builder7builder7command7Command19subcommand_intern*
  .text._ZN12clap_builder7builder7command7Command19unroll_arg_requir*
  .text._ZN12clap_builder7builder7command7Command9_do_parse17h* .text._ZN12clap_builder7mkeymap7MKeyMap4push17h*
  .text._ZN12clap_builder7mkeymap7MKeyMap6_build17h* .text._ZN142_$LT$alloc..vec..Vec$LT$T$C$A1$GT$$u20$as$u20$alloc..v*
  .text._ZN157_$LT$core..option..Option$LT$$RF$str$GT$$u20$as$u20$cl*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT$7type_id17h*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
  .text._ZN4core3ptr149drop_in_place$LT$clap_builder..util..flat_map*
  .text._ZN4core3ptr178drop_in_place$LT$core..iter..adapters..flatte*
  .text._ZN4core3ptr66drop_in_place$LT$clap_builder..parser..arg_mat*
  .text._ZN4core3ptr75drop_in_place$LT$clap_builder..parser..matches*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$clap_build*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_trusted17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$15try_allocate_in17h*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN73_$LT$P$u20$as$u20$clap_builder..builder..value_parser..*
  .text._ZN79_$LT$i64$u20$as$u20$clap_builder..builder..value_parser*
  .text._ZN79_$LT$u32$u20$as$u20$clap_builder..builder..value_parser*
  .text._ZN99_$LT$clap_builder..builder..styled_str..StyledStr$u20$a*
  .text.unlikely._ZN12clap_builder7builder7command7Command5about17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*clap_complete-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*clap_lex-*(
  .text._ZN67_$LT$std..ffi..os_str..OsStr$u20$as$u20$clap_lex..ext..* .text._ZN8clap_lex9ParsedArg7to_long17h*
  .text._ZN8clap_lex9ParsedArg8to_short17h* .text._ZN8clap_lex9ParsedArg8to_value17h*
)
*compiler_builtins-*(
  .text.__udivti3* .text.fma*
)
*core-*(
  .text._RNvMNtNtCsgEmfK2I1SDS_4core3net6parserNtB2_6Parser14read_ip*
  .text._RNvMs2_NtNtCsgEmfK2I1SDS_4core3fmt8buildersNtB5_10DebugTupl*
  .text._RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_strNtB5_4CStr19from_by*
  .text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter11debug_tupl*
  .text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter12pad_integr*
  .text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter3pad*
  .text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9Formatter9write_str*
  .text._RNvMsa_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impm4__fmt*
  .text._RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impy4__fmt*
  .text._RNvMsu_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_11StrSearche* .text._RNvNtCsgEmfK2I1SDS_4core3fmt5write*
  .text._RNvNtNtCsgEmfK2I1SDS_4core3str5count14do_count_chars*
  .text._RNvNtNtCsgEmfK2I1SDS_4core3str5count23char_count_general_ca*
  .text._RNvNtNtCsgEmfK2I1SDS_4core3str8converts9from_utf8*
  .text._RNvNtNtCsgEmfK2I1SDS_4core5slice6memchr14memchr_aligned*
  .text._RNvNtNtCsgEmfK2I1SDS_4core5slice6memchr7memrchr*
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core3num7dec2flt5parse12parse_numbe*
  .text._RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_9Formatter12pad_inte*
  .text._RNvXNtNtNtCsgEmfK2I1SDS_4core3fmt3num3imphNtB6_7Display3fmt*
  .text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3net6parserNtNtB7_7ip_addr8Ip*
  .text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3num7dec2fltdNtNtNtB9_3str6tr*
  .text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3str5lossyNtB5_10Utf8ChunksNt*
  .text._RNvXs3_NtCsgEmfK2I1SDS_4core4bstrNtB5_7ByteStrNtNtB7_3fmt7D*
  .text._RNvXs3_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3imptNtB9_7Display3*
  .text._RNvXs6_NtNtCsgEmfK2I1SDS_4core3fmt3numjNtB7_8LowerHex3fmt*
  .text._RNvXs6_NtNtCsgEmfK2I1SDS_4core3net7ip_addrNtB5_8Ipv4AddrNtN*
  .text._RNvXs7_NtCsgEmfK2I1SDS_4core3fmtNtB5_9ArgumentsNtB5_5Debug3*
  .text._RNvXs9_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3implNtB9_7Display3*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsb_NtCsgEmfK2I1SDS_4core3fmtNtB5_9FormatterNtB5_5Write1*
  .text._RNvXsd_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impyNtB9_7Display3*
  .text._RNvXse_NtNtNtCsgEmfK2I1SDS_4core3fmt3num3impxNtB9_7Display3*
  .text._RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7Display3fmt*
  .text._RNvXsu_NtNtCsgEmfK2I1SDS_4core3fmt3nummNtB7_8LowerHex3fmt*
)
*core_detect-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv*
)
*croner-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
)
*encoding_rs-*(
  .text._ZN11encoding_rs5utf_816utf8_valid_up_to17h* .text._ZN11encoding_rs7Decoder14decode_to_utf817h*
  .text._ZN11encoding_rs7Decoder34decode_to_utf8_without_replacement*
  .text._ZN11encoding_rs7variant14VariantDecoder18decode_to_utf8_raw*
  .text._ZN11encoding_rs8Encoding16utf8_valid_up_to17h* .text._ZN11encoding_rs8Encoding19new_variant_decoder17h*
)
*encoding_rs_io-*(
  .text._ZN14encoding_rs_io4util11PossibleBom8as_slice17h*
  .text._ZN70_$LT$encoding_rs_io..util..TinyTranscoder$u20$as$u20$st*
)
*event_listener-*(
  .text._ZN14event_listener7TaskRef9into_task17h* .text._ZN64_$LT$u64$u20$as$u20$event_listener..notify..IntoNotific*
)
*flume-*(
  .text._ZN5flume5async11AsyncSignal3new17h* .text._ZN5flume6signal10SyncSignal4wait17h*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$as$u20$flume..signal*
  .text._ZN67_$LT$flume..signal..SyncSignal$u20$as$u20$flume..signal*
  .text._ZN68_$LT$flume..signal..SyncSignal$u20$as$u20$core..default*
)
*foldhash-*(
  .text._ZN8foldhash4seed19gen_per_hasher_seed17h* .text.unlikely._ZN8foldhash15hash_bytes_long17h*
  .text.unlikely._ZN8foldhash4seed6global10GlobalSeed9init_slow17h*
)
*fontconfig_parser-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
)
*form_urlencoded-*(
  .text._ZN81_$LT$form_urlencoded..Parse$u20$as$u20$core..iter..trai*
)
*futures_core-*(
  .text._ZN12futures_core4task10__internal12atomic_waker11AtomicWake*
)
*futures_executor-*(
  .text._ZN16futures_executor5enter5enter17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN72_$LT$futures_executor..enter..Enter$u20$as$u20$core..op*
  .text._ZN94_$LT$futures_executor..local_pool..ThreadNotify$u20$as$*
)
*futures_intrusive-*(
  .text._ZN17futures_intrusive4sync5mutex10MutexState6unlock17h*
)
*getrandom-*(
  .text.unlikely._ZN9getrandom8backends27linux_android_with_fallback4init17h*
)
*gimli-*(
  .text._RNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner10de*
  .text._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner14gr*
  .text._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner15tr*
  .text._RNvXs1_NtCslNYArtu3iFV_5alloc7raw_vecINtB5_6RawVechENtNtNtC*
  .text.unlikely._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner11fi*
)
*globset-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*granit_parser-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN13granit_parser5input3str8StrInput22plain_scalar_chunk_le*
  .text._ZN13granit_parser7scanner4Span13with_tag_span17h*
  .text._ZN83_$LT$granit_parser..input..str..StrInput$u20$as$u20$gra*
)
*grep_regex-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*h2-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN4http6header4name14StandardHeader6as_str17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
)
*hickory_proto-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*hickory_resolver-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
)
*htmd-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*http-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._ZN112_$LT$http..header..name..HeaderName$u20$as$u20$core..c*
  .text._ZN4core3str4iter22SplitInternal$LT$P$GT$9next_back17h* .text._ZN4http3uri3Uri10from_parts17h*
  .text._ZN4http3uri3Uri11from_shared17h* .text._ZN4http3uri3Uri4port17h*
  .text._ZN4http3uri4path12PathAndQuery11from_shared17h* .text._ZN4http3uri6scheme20Scheme2$LT$usize$GT$5parse17h*
  .text._ZN4http3uri7builder7Builder5build17h* .text._ZN4http3uri9authority4host17h*
  .text._ZN4http3uri9authority9Authority4port17h* .text._ZN4http6header4name10HeaderName10from_bytes17h*
  .text._ZN4http6header4name14StandardHeader10from_bytes17h* .text._ZN4http6header4name14StandardHeader6as_str17h*
  .text._ZN4http6header5value11HeaderValue11from_shared17h* .text._ZN4http6status10StatusCode16canonical_reason17h*
  .text._ZN4http7request5Parts3new17h* .text._ZN4http7request7Builder7version17h* .text._ZN4http8response5Parts3new17h*
  .text._ZN53_$LT$http..uri..Uri$u20$as$u20$core..fmt..Display$GT$3f* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN66_$LT$http..uri..Uri$u20$as$u20$core..cmp..PartialEq$LT$*
  .text._ZN66_$LT$http..uri..scheme..Scheme$u20$as$u20$core..cmp..Pa*
  .text._ZN72_$LT$http..uri..authority..Authority$u20$as$u20$core..c*
  .text._ZN83_$LT$http..header..value..HeaderValue$u20$as$u20$core..*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*httparse-*(
  .text._ZN8httparse10parse_code17h* .text._ZN8httparse12ParserConfig34parse_response_with_uninit_heade*
  .text._ZN8httparse12parse_reason17h* .text._ZN8httparse25parse_headers_iter_uninit17h*
  .text._ZN8httparse4simd4avx227match_header_value_vectored17h*
  .text._ZN8httparse8Response36parse_with_config_and_uninit_headers1*
)
*hyper-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._ZN4core3ptr68drop_in_place$LT$core..option..Option$LT$hyper*
  .text._ZN4core3ptr77drop_in_place$LT$core..option..Option$LT$http.*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h* .text._ZN4core3str4iter22SplitInternal$LT$P$GT$4next17h*
  .text._ZN4http6header3map15hash_elem_using17h* .text._ZN4http6header3map18HeaderMap$LT$T$GT$10try_entry217h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$11try_append217h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$11try_reserve17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$12contains_key17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$15try_reserve_one17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$4find17h* .text._ZN4http6header3map18HeaderMap$LT$T$GT$5clear17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$6remove17h* .text._ZN4http6header3map18HeaderMap$LT$T$GT$8try_grow17h*
  .text._ZN4http6header4name14StandardHeader6as_str17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5bytes5bytes11static_drop17h* .text._ZN5bytes5bytes12static_clone17h*
  .text._ZN5hyper4body4chan6Sender10poll_ready17h* .text._ZN5hyper4body4chan6Sender13try_send_data17h*
  .text._ZN5hyper4body4chan7channel17h* .text._ZN5hyper4body4chan8Receiver13take_trailers17h*
  .text._ZN5hyper4body4chan8Receiver9poll_next17h* .text._ZN5hyper4body8incoming8Incoming11new_channel17h*
  .text._ZN5hyper5proto2h12io12ReadStrategy6record17h* .text._ZN5hyper5proto2h14role13write_headers17h*
  .text._ZN5hyper5proto2h18dispatch15SenderDropGuard3set17h* .text._ZN5hyper7headers14te_is_trailers17h*
  .text._ZN5hyper7headers20connection_any_close17h* .text._ZN5hyper7headers24content_length_parse_all17h*
  .text._ZN67_$LT$hyper..body..chan..Sender$u20$as$u20$core..ops..dr*
  .text._ZN67_$LT$hyper..body..incoming..Incoming$u20$as$u20$http_bo*
  .text._ZN69_$LT$hyper..body..chan..Receiver$u20$as$u20$core..ops..*
  .text._ZN70_$LT$hyper..proto..h1..role..FastWrite$u20$as$u20$core.*
  .text._ZN85_$LT$hyper..proto..h1..dispatch..SenderDropGuard$u20$as*
  .text._ZN85_$LT$hyper..proto..h1..role..Client$u20$as$u20$hyper..p*
  .text._ZN96_$LT$http..header..map..ValueIter$LT$T$GT$$u20$as$u20$c*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
)
*hyper_rustls-*(
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
)
*hyper_util-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._ZN10hyper_util6client19strip_ipv6_brackets17h* .text._ZN10hyper_util6client6legacy4pool10Expiration7expires17h*
  .text._ZN10hyper_util6client6legacy6client11origin_form17h*
  .text._ZN10hyper_util6client6legacy6client13domain_as_uri17h*
  .text._ZN10hyper_util6client6legacy6client14extract_domain17h*
  .text._ZN10hyper_util6client6legacy6client20get_non_default_port17*
  .text._ZN10hyper_util6client6legacy7connect10PoisonPill8poisoned17*
  .text._ZN10hyper_util6client6legacy7connect3dns11SocketAddrs19spli*
  .text._ZN10hyper_util6client6legacy7connect3dns11SocketAddrs9try_p*
  .text._ZN10hyper_util6client6legacy7connect4http112_$LT$impl$u20$h*
  .text._ZN10hyper_util6client6legacy7connect4http13ConnectingTcp3ne*
  .text._ZN10hyper_util6client6legacy7connect4http13get_host_port17h*
  .text._ZN10hyper_util6client6legacy7connect4http7connect17h* .text._ZN10hyper_util6client6legacy7connect5Extra3set17h*
  .text._ZN10hyper_util6client6legacy7connect9Connected5extra17h*
  .text._ZN127_$LT$hyper_util..client..legacy..connect..ExtraEnvelop*
  .text._ZN4core3ptr35drop_in_place$LT$http..uri..Uri$GT$17h*
  .text._ZN4core3ptr54drop_in_place$LT$hyper_util..rt..tokio..TokioS*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core4iter6traits8iterator8Iterator9partition17h* .text._ZN4http10extensions10Extensions6insert17h*
  .text._ZN4http3uri7builder7Builder3map17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5bytes5bytes11static_drop17h* .text._ZN5bytes5bytes12static_clone17h*
  .text._ZN77_$LT$hyper_util..rt..tokio..TokioTimer$u20$as$u20$hyper*
  .text._ZN82_$LT$hyper_util..rt..tokio..TokioSleep$u20$as$u20$core.*
  .text._ZN84_$LT$hyper_util..client..legacy..timer..Timer$u20$as$u2*
  .text._ZN99_$LT$hyper_util..client..legacy..client..ResponseFuture*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
)
*idna-*(
  .text._ZN4idna24domain_to_ascii_from_cow17h* .text._ZN4idna5uts465Uts4617process_innermost17h*
  .text._ZN4idna5uts465Uts4617to_ascii_from_cow17h*
)
*ignore-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*image-*(
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN107_$LT$image..error..UnsupportedError$u20$as$u20$core..c*
  .text._ZN5image2io14free_functions12guess_format17h*
)
*include_dir-*(
  .text._ZN11include_dir4file4File13contents_utf817h*
)
*indicatif-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
)
*itoa-*(
  .text._ZN38_$LT$u32$u20$as$u20$itoa..Unsigned$GT$3fmt17h* .text._ZN38_$LT$u64$u20$as$u20$itoa..Unsigned$GT$3fmt17h*
)
*jiff-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN108_$LT$jiff..signed_duration..SignedDuration$u20$as$u20$*
  .text._ZN112_$LT$jiff..fmt..strtime..BrokenDownTime$u20$as$u20$cor*
  .text._ZN3std4sync4once4Once15call_once_force28_$u7b$$u7b$closure$*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$5rfind17h* .text._ZN4core3str7pattern14TwoWaySearcher9next_back17h*
  .text._ZN4core5slice4sort6shared5pivot11median3_rec17h* .text._ZN4core5slice4sort6shared9smallsort12sort4_stable17h*
  .text._ZN4core5slice4sort6shared9smallsort19bidirectional_merge17h*
  .text._ZN4core5slice4sort6shared9smallsort31small_sort_general_wit*
  .text._ZN4core5slice4sort6stable14driftsort_main17h* .text._ZN4core5slice4sort6stable5drift4sort17h*
  .text._ZN4core5slice4sort6stable9quicksort9quicksort17h* .text._ZN4jiff2tz2db16TimeZoneDatabase3get17h*
  .text._ZN4jiff2tz2db16TimeZoneDatabase8from_env17h* .text._ZN4jiff2tz2db17special_time_zone17h*
  .text._ZN4jiff2tz2db2db17h* .text._ZN4jiff2tz2db8zoneinfo5inner11CachedZones14get_zone_index17*
  .text._ZN4jiff2tz2db8zoneinfo5inner14CachedTimeZone3new17h*
  .text._ZN4jiff2tz2db8zoneinfo5inner18ZoneInfoNamesInner3get17h* .text._ZN4jiff2tz2db8zoneinfo5inner4walk17h*
  .text._ZN4jiff2tz2db8zoneinfo5inner8Database3get17h* .text._ZN4jiff2tz2db8zoneinfo5inner8Database8from_dir17h*
  .text._ZN4jiff2tz2db8zoneinfo5inner8Database8from_env17h* .text._ZN4jiff2tz6system3get17h*
  .text._ZN4jiff2tz6system3sys4read17h* .text._ZN4jiff2tz8timezone8TimeZone4tzif17h*
  .text._ZN4jiff3fmt5Write10as_mut_vec17h* .text._ZN4jiff3fmt7strtime14BrokenDownTime18format_with_config17h*
  .text._ZN4jiff3fmt7strtime14BrokenDownTime7to_date17h* .text._ZN4jiff3fmt7strtime7printer9Formatter6format17h*
  .text._ZN4jiff3fmt7strtime7printer9Formatter6format28_$u7b$$u7b$cl*
  .text._ZN4jiff3fmt8temporal7printer15DateTimePrinter10print_date17*
  .text._ZN4jiff3fmt8temporal7printer15DateTimePrinter14print_date_b* .text._ZN4jiff3now3sys11system_time17h*
  .text._ZN4jiff4util2fs23last_modified_from_file17h*
  .text._ZN60_$LT$jiff..civil..date..Date$u20$as$u20$core..fmt..Debu*
  .text._ZN66_$LT$jiff..fmt..strtime..Display$u20$as$u20$core..fmt..*
  .text._ZN68_$LT$jiff..fmt..StdFmtWrite$LT$W$GT$$u20$as$u20$jiff..f*
  .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT$10initialize17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*jiff_core-*(
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_boxed_slice17h*
  .text._ZN9jiff_core2tz4tzif5query47_$LT$impl$u20$jiff_core..tz..tz*
  .text._ZN9jiff_core2tz4tzif6parser14ParsedTimeZone12parse_footer17*
  .text._ZN9jiff_core2tz4tzif6parser14ParsedTimeZone16parse_indicato*
  .text._ZN9jiff_core2tz4tzif6parser14ParsedTimeZone17parse_transiti*
  .text._ZN9jiff_core2tz4tzif6parser14ParsedTimeZone26find_or_create*
  .text._ZN9jiff_core2tz4tzif6parser14ParsedTimeZone28parse_time_zon*
  .text._ZN9jiff_core2tz4tzif6parser14ParsedTimeZone5parse17h*
  .text._ZN9jiff_core2tz4tzif6parser17ParsedTransitions19add_with_ty*
  .text._ZN9jiff_core2tz4tzif6parser47_$LT$impl$u20$jiff_core..tz..t*
  .text._ZN9jiff_core2tz5posix6Parser18parse_abbreviation17h*
  .text._ZN9jiff_core2tz5posix6Parser18parse_posix_offset17h*
  .text._ZN9jiff_core2tz5posix6Parser21parse_posix_time_zone17h* .text._ZN9jiff_core2tz5posix6Parser5parse17h*
  .text._ZN9jiff_core2tz5posix8TimeZone12dst_info_utc17h* .text._ZN9jiff_core2tz5posix8TimeZone15next_transition17h*
  .text._ZN9jiff_core2tz5posix8TimeZone9to_offset17h* .text._ZN9jiff_core4util5crc323sum17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$14grow_amortized17h*
)
*krilla-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
)
*lettre-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*libsqlite3_sys-*(
  .text.addOp4IntSlow* .text.agginfoFree* .text.allocateBtreePage* .text.allocateCursor* .text.allocateTempSpace*
  .text.analyzeAggFuncArgs* .text.analyzeAggregate* .text.appendOnePathElement* .text.applyAffinity*
  .text.applyNumericAffinity* .text.autoIncBegin* .text.balance* .text.balance_nonroot* .text.btreeBeginTrans*
  .text.btreeComputeFreeSpace* .text.btreeEndTransaction* .text.btreeEnterAll* .text.btreeGetUnusedPage*
  .text.btreeInitPage* .text.btreeLast* .text.btreeNext.constprop.0* .text.btreeOverwriteCell*
  .text.btreeOverwriteContent* .text.btreeParseCellPtr* .text.btreeParseCellPtrIndex*
  .text.btreeReleaseAllCursorPages.part.0* .text.callFinaliser* .text.cellSizePtrNoPayload* .text.cellSizePtrTableLeaf*
  .text.clearSelect* .text.closePendingFds* .text.codeAllEqualityTerms* .text.codeApplyAffinity.isra.0*
  .text.codeCompare.part.0.isra.0* .text.codeEqualityTerm* .text.codeExprOrVector* .text.codeInteger*
  .text.codeReturningTrigger* .text.columnDefaultUncommonCase* .text.columnIsGoodIndexCandidate.isra.0*
  .text.columnTypeImpl* .text.comparisonAffinity* .text.computeCellSize* .text.computeIndexAffStr*
  .text.computeLimitRegisters* .text.computeYMD.part.0* .text.constInsert* .text.copyNodeContent.part.0*
  .text.countFinalize* .text.countStep* .text.createAggContext* .text.createCollation* .text.ctimestampFunc*
  .text.dbMallocRawFinish* .text.dbReallocFinish* .text.defragmentPage* .text.deleteTable* .text.disableTerm*
  .text.dropCell.part.0* .text.dupedExprSize* .text.enlargeAndAppend* .text.exprAnalyze* .text.exprCodeVector*
  .text.exprCompareVariable* .text.exprDup* .text.exprDup.constprop.0* .text.exprINAffinity.isra.0* .text.exprIdxCover*
  .text.exprListDeleteNN* .text.exprNodeCanReturnSubtype* .text.exprNodeIsConstant* .text.exprNodeIsConstantFunction*
  .text.exprNodePatternLengthEst* .text.exprRefToSrcList* .text.exprTableRegister* .text.fillInUnixFile*
  .text.finalizeAggFunctions* .text.findConstInWhere* .text.findElementWithHash* .text.findElementWithHash.constprop.0*
  .text.findOrCreateAggInfoColumn* .text.findReusableFd* .text.fixSelectCb* .text.fkLookupParent*
  .text.fkParentIsModified* .text.fkScanChildren* .text.freeP4* .text.freeP4FuncCtx* .text.freeSpace* .text.fts3Rehash*
  .text.fts3StrCompare* .text.fts3StrHash* .text.fts5CreateAux* .text.fts5CreateTokenizer* .text.fts5CreateTokenizer_v2*
  .text.fts5ModuleDestroy* .text.generateSortTail* .text.getAndInitPage* .text.getCellInfo* .text.getPageError*
  .text.getPageNormal* .text.getSafetyLevel* .text.growOp3* .text.hashDestroy* .text.indexCellCompare* .text.insertCell*
  .text.keywordCode.constprop.0* .text.likeFunc* .text.memjrnlClose* .text.memjrnlWrite* .text.minMaxFinalize*
  .text.minmaxStep* .text.moveToChild* .text.moveToLeftmost* .text.moveToRoot* .text.newDatabase* .text.nolockClose*
  .text.openDatabase* .text.openDirectory* .text.pageFindSlot* .text.pageFreeArray* .text.pageInsertArray*
  .text.pagerOpenSavepoint* .text.pagerOpenWal* .text.pagerUnlockAndRollback* .text.pagerWalFrames*
  .text.pager_end_transaction* .text.pager_unlock* .text.pager_write* .text.pager_write_pagelist*
  .text.parserAddExprIdListTerm* .text.patternCompare* .text.pcache1Alloc* .text.pcache1Cachesize* .text.pcache1Create*
  .text.pcache1Destroy* .text.pcache1EnforceMaxPage* .text.pcache1Fetch* .text.pcache1FetchStage2* .text.pcache1Free*
  .text.pcache1Init* .text.pcache1ResizeHash* .text.pcache1Truncate* .text.pcache1TruncateUnsafe* .text.pcache1Unpin*
  .text.pcacheFetchFinishWithInit* .text.pcacheManageDirtyList* .text.pcacheSortDirtyList* .text.posixIoFinderImpl*
  .text.posixOpen* .text.propagateConstantExprRewrite* .text.pthreadMutexAlloc* .text.pthreadMutexEnter*
  .text.pthreadMutexFree* .text.pthreadMutexInit* .text.pthreadMutexLeave* .text.pushOntoSorter* .text.readDbPage*
  .text.releaseAllSavepoints* .text.releaseMemArray.part.0* .text.removeElement* .text.resetAccumulator*
  .text.resizeResolveLabel* .text.resolveExprStep* .text.resolveOrderGroupBy* .text.resolveP2Values*
  .text.resolveSelectStep* .text.robust_open* .text.saveCursorsOnList* .text.selectAddSubqueryTypeInfo*
  .text.selectExpander* .text.selectInnerLoop* .text.setAllPagerFlags.part.0* .text.setDateTimeToCurrent*
  .text.setPragmaResultColumnNames* .text.setupLookaside* .text.sqlite3AddColumn* .text.sqlite3AddDefaultValue*
  .text.sqlite3AddPrimaryKey* .text.sqlite3AddReturning* .text.sqlite3AffinityType* .text.sqlite3AnalysisLoad*
  .text.sqlite3AtoF* .text.sqlite3BinaryCompare* .text.sqlite3BitvecDestroy* .text.sqlite3BitvecSet*
  .text.sqlite3BlobCompare* .text.sqlite3BtreeClose.isra.0* .text.sqlite3BtreeCommitPhaseOne.part.0*
  .text.sqlite3BtreeCommitPhaseTwo* .text.sqlite3BtreeCreateTable* .text.sqlite3BtreeCursor* .text.sqlite3BtreeDelete*
  .text.sqlite3BtreeFirst* .text.sqlite3BtreeIndexMoveto* .text.sqlite3BtreeInsert* .text.sqlite3BtreeNext.constprop.0*
  .text.sqlite3BtreeOpen* .text.sqlite3BtreeRollback.isra.0* .text.sqlite3BtreeSavepoint.part.0*
  .text.sqlite3BtreeSetCacheSize.isra.0* .text.sqlite3BtreeSetVersion* .text.sqlite3BtreeTableMoveto*
  .text.sqlite3BtreeUpdateMeta* .text.sqlite3CheckObjectName* .text.sqlite3Close* .text.sqlite3CodeRhsOfIN*
  .text.sqlite3CodeRowTrigger* .text.sqlite3CollapseDatabaseArray* .text.sqlite3ColumnIndex*
  .text.sqlite3CompleteInsertion* .text.sqlite3CreateForeignKey* .text.sqlite3CreateFunc* .text.sqlite3CreateIndex*
  .text.sqlite3DbFreeNN* .text.sqlite3DbIsNamed* .text.sqlite3DbMallocRawNN* .text.sqlite3DbMallocZero*
  .text.sqlite3DbRealloc* .text.sqlite3DbSpanDup* .text.sqlite3DbStrDup* .text.sqlite3DbstatRegister*
  .text.sqlite3DeleteColumnNames* .text.sqlite3DeleteReturning* .text.sqlite3EndTable* .text.sqlite3ErrorFinish*
  .text.sqlite3ExprAddCollateString* .text.sqlite3ExprAffinity* .text.sqlite3ExprAlloc*
  .text.sqlite3ExprAlloc.constprop.0* .text.sqlite3ExprAnd* .text.sqlite3ExprCanBeNull* .text.sqlite3ExprCheckIN*
  .text.sqlite3ExprCode.part.0* .text.sqlite3ExprCodeExprList.isra.0* .text.sqlite3ExprCodeFactorable*
  .text.sqlite3ExprCodeGetColumnOfTable* .text.sqlite3ExprCodeIN* .text.sqlite3ExprCodeRunJustOnce*
  .text.sqlite3ExprCodeTarget* .text.sqlite3ExprCodeTemp* .text.sqlite3ExprCollSeq* .text.sqlite3ExprCompare*
  .text.sqlite3ExprCompare.part.0* .text.sqlite3ExprCompareCollSeq* .text.sqlite3ExprDelete* .text.sqlite3ExprDeleteNN*
  .text.sqlite3ExprFunction* .text.sqlite3ExprIfFalse* .text.sqlite3ExprIfTrue* .text.sqlite3ExprImpliesExpr*
  .text.sqlite3ExprInt32* .text.sqlite3ExprIsInteger* .text.sqlite3ExprListAppend* .text.sqlite3ExprListAppendGrow*
  .text.sqlite3ExprListAppendNew* .text.sqlite3ExprListCompare* .text.sqlite3ExprListDup*
  .text.sqlite3ExprListDup.constprop.0* .text.sqlite3ExprListSetName.part.0* .text.sqlite3ExprNeedsNoAffinityChange*
  .text.sqlite3ExprNullRegisterRange* .text.sqlite3ExprSetHeightAndFlags.part.0* .text.sqlite3ExprSimplifiedAndOr*
  .text.sqlite3ExprWalkNoop* .text.sqlite3FindCollSeq.part.0* .text.sqlite3FindFunction*
  .text.sqlite3FindInIndex.constprop.0* .text.sqlite3FindTable* .text.sqlite3FinishCoding* .text.sqlite3FkCheck*
  .text.sqlite3FkLocateIndex* .text.sqlite3Fp10Convert2.part.0* .text.sqlite3FreeIndex* .text.sqlite3Fts3HashInsert*
  .text.sqlite3Fts3Init* .text.sqlite3Fts5Init* .text.sqlite3GenerateColumnNames* .text.sqlite3GenerateConstraintChecks*
  .text.sqlite3GenerateIndexKey* .text.sqlite3GenerateRowIndexDelete.isra.0* .text.sqlite3GetCollSeq*
  .text.sqlite3GetInt32* .text.sqlite3GetTempRange* .text.sqlite3GetToken* .text.sqlite3GetVarint32*
  .text.sqlite3GetVdbe.part.0* .text.sqlite3HaltConstraint* .text.sqlite3HashInsert* .text.sqlite3IdListAppend*
  .text.sqlite3IdListDelete.part.0* .text.sqlite3Init* .text.sqlite3InitCallback* .text.sqlite3InitOne*
  .text.sqlite3Initialize* .text.sqlite3Insert* .text.sqlite3IsReadOnly* .text.sqlite3IsRowid*
  .text.sqlite3IsTrueOrFalse* .text.sqlite3KeyInfoAlloc* .text.sqlite3KeyInfoFromExprList* .text.sqlite3KeyInfoOfIndex*
  .text.sqlite3LeaveMutexAndCloseZombie.part.0* .text.sqlite3LocateCollSeq* .text.sqlite3LocateTable*
  .text.sqlite3LockAndPrepare* .text.sqlite3MPrintf* .text.sqlite3Malloc* .text.sqlite3Malloc.part.0*
  .text.sqlite3MemCompare* .text.sqlite3MemFree* .text.sqlite3MemInit* .text.sqlite3MemMalloc* .text.sqlite3MemRealloc*
  .text.sqlite3MemRoundup* .text.sqlite3MemSize* .text.sqlite3NameFromToken* .text.sqlite3NestedParse*
  .text.sqlite3OpenTable* .text.sqlite3OpenTableAndIndices* .text.sqlite3OsSync.part.0* .text.sqlite3PExpr*
  .text.sqlite3PExprIs* .text.sqlite3PagerClose.isra.0* .text.sqlite3PagerCommitPhaseOne.part.0*
  .text.sqlite3PagerOpenWal* .text.sqlite3PagerRollback* .text.sqlite3PagerSetJournalMode*
  .text.sqlite3PagerSetPagesize* .text.sqlite3PagerSharedLock* .text.sqlite3ParseObjectReset*
  .text.sqlite3ParseUri.constprop.0* .text.sqlite3ParserAddCleanup* .text.sqlite3PcacheMakeClean*
  .text.sqlite3PcacheRelease* .text.sqlite3PcacheSetPageSize* .text.sqlite3PcacheTruncate* .text.sqlite3Pragma*
  .text.sqlite3Prepare* .text.sqlite3ReadSchema* .text.sqlite3Realloc* .text.sqlite3Reprepare*
  .text.sqlite3ResolveExprListNames* .text.sqlite3ResolveExprNames* .text.sqlite3ResolveOrderGroupBy*
  .text.sqlite3ResolveSelfReference* .text.sqlite3RollbackAll* .text.sqlite3RtreeInit* .text.sqlite3RunParser*
  .text.sqlite3Savepoint* .text.sqlite3SchemaClear* .text.sqlite3SchemaGet* .text.sqlite3Select* .text.sqlite3SelectNew*
  .text.sqlite3SelectPopWith* .text.sqlite3SelectPrep* .text.sqlite3SelectWalkNoop* .text.sqlite3SetTextEncoding*
  .text.sqlite3ShadowTableName* .text.sqlite3SrcListAppend* .text.sqlite3SrcListAppendFromTerm*
  .text.sqlite3SrcListAssignCursors* .text.sqlite3SrcListDelete* .text.sqlite3SrcListIndexedBy*
  .text.sqlite3SrcListLookup* .text.sqlite3StartTable* .text.sqlite3TableAffinity* .text.sqlite3TestExtInit*
  .text.sqlite3TriggerColmask* .text.sqlite3TriggerList.isra.0* .text.sqlite3TwoPartName* .text.sqlite3UniqueConstraint*
  .text.sqlite3Update.constprop.0* .text.sqlite3VMPrintf* .text.sqlite3VdbeAddFunctionCall.isra.0*
  .text.sqlite3VdbeAddOp3* .text.sqlite3VdbeAddOp3.constprop.0* .text.sqlite3VdbeAddParseSchemaOp*
  .text.sqlite3VdbeChangeP4* .text.sqlite3VdbeChangeToNoop.isra.0* .text.sqlite3VdbeDelete* .text.sqlite3VdbeExec*
  .text.sqlite3VdbeExplain* .text.sqlite3VdbeFinishMoveto* .text.sqlite3VdbeFreeCursorNN*
  .text.sqlite3VdbeGetBoundValue.constprop.0* .text.sqlite3VdbeHalt* .text.sqlite3VdbeIntValue*
  .text.sqlite3VdbeLoadString* .text.sqlite3VdbeMakeReady* .text.sqlite3VdbeMemCast*
  .text.sqlite3VdbeMemFromBtreeZeroOffset* .text.sqlite3VdbeMemGrow* .text.sqlite3VdbeMemMakeWriteable*
  .text.sqlite3VdbeMemSetStr* .text.sqlite3VdbeMemSetText* .text.sqlite3VdbeMemStringify*
  .text.sqlite3VdbeMemZeroTerminateIfAble* .text.sqlite3VdbeRecordCompareWithSkip* .text.sqlite3VdbeResolveLabel*
  .text.sqlite3VdbeSerialGet* .text.sqlite3VdbeSetNumCols* .text.sqlite3VdbeSorterReset* .text.sqlite3VdbeSwap*
  .text.sqlite3VdbeTransferError* .text.sqlite3VtabCreateModule* .text.sqlite3VtabOverloadFunction*
  .text.sqlite3VtabSavepoint* .text.sqlite3WalCheckpoint* .text.sqlite3WalClose* .text.sqlite3WalDefaultHook*
  .text.sqlite3WalkExprNN* .text.sqlite3WalkSelect* .text.sqlite3WalkWinDefnDummyCallback* .text.sqlite3WhereAddLimit*
  .text.sqlite3WhereBegin* .text.sqlite3WhereClauseClear* .text.sqlite3WhereCodeOneLoopStart* .text.sqlite3WhereEnd*
  .text.sqlite3WhereExprUsageFull* .text.sqlite3WhereSplit* .text.sqlite3_aggregate_context* .text.sqlite3_bind_blob64*
  .text.sqlite3_bind_int64* .text.sqlite3_bind_null* .text.sqlite3_bind_parameter_count*
  .text.sqlite3_bind_parameter_name* .text.sqlite3_bind_text64* .text.sqlite3_busy_handler* .text.sqlite3_busy_timeout*
  .text.sqlite3_changes* .text.sqlite3_changes64* .text.sqlite3_clear_bindings* .text.sqlite3_close*
  .text.sqlite3_column_count* .text.sqlite3_column_database_name* .text.sqlite3_column_decltype*
  .text.sqlite3_column_name* .text.sqlite3_column_origin_name* .text.sqlite3_column_table_name*
  .text.sqlite3_column_text* .text.sqlite3_column_type* .text.sqlite3_column_value* .text.sqlite3_config*
  .text.sqlite3_context_db_handle* .text.sqlite3_create_function* .text.sqlite3_create_function_v2*
  .text.sqlite3_create_module* .text.sqlite3_create_module_v2* .text.sqlite3_db_handle* .text.sqlite3_errcode*
  .text.sqlite3_exec* .text.sqlite3_extended_result_codes* .text.sqlite3_file_control* .text.sqlite3_finalize*
  .text.sqlite3_free* .text.sqlite3_free_filename* .text.sqlite3_get_autocommit* .text.sqlite3_initialize*
  .text.sqlite3_last_insert_rowid* .text.sqlite3_log* .text.sqlite3_malloc* .text.sqlite3_malloc64*
  .text.sqlite3_mprintf* .text.sqlite3_mutex_alloc* .text.sqlite3_mutex_enter* .text.sqlite3_mutex_free*
  .text.sqlite3_mutex_leave* .text.sqlite3_open_v2* .text.sqlite3_os_init* .text.sqlite3_overload_function*
  .text.sqlite3_prepare_v2* .text.sqlite3_prepare_v3* .text.sqlite3_randomness* .text.sqlite3_realloc64*
  .text.sqlite3_reset* .text.sqlite3_result_int* .text.sqlite3_result_int64* .text.sqlite3_result_text*
  .text.sqlite3_result_value* .text.sqlite3_snprintf* .text.sqlite3_sql* .text.sqlite3_step*
  .text.sqlite3_stmt_isexplain* .text.sqlite3_stmt_readonly* .text.sqlite3_str_append* .text.sqlite3_str_appendall*
  .text.sqlite3_str_vappendf* .text.sqlite3_stricmp* .text.sqlite3_strnicmp* .text.sqlite3_uri_boolean*
  .text.sqlite3_uri_parameter* .text.sqlite3_user_data* .text.sqlite3_value_blob* .text.sqlite3_value_bytes*
  .text.sqlite3_value_dup* .text.sqlite3_value_free* .text.sqlite3_value_int64* .text.sqlite3_value_numeric_type*
  .text.sqlite3_value_text* .text.sqlite3_value_type* .text.sqlite3_vfs_find* .text.sqlite3_vfs_register*
  .text.sqlite3_vmprintf* .text.sqlite3_wal_autocheckpoint* .text.sqlite3_wal_hook* .text.strAccumFinishRealloc*
  .text.subjournalPageIfRequired* .text.sumFinalize* .text.sumStep* .text.termCanDriveIndex* .text.tokenExpr*
  .text.triggersReallyExist* .text.unixAccess* .text.unixClose* .text.unixCurrentTimeInt64* .text.unixDelete*
  .text.unixDeviceCharacteristics* .text.unixFileControl* .text.unixFileLock.isra.0* .text.unixFileSize*
  .text.unixFullPathname* .text.unixGetpagesize* .text.unixLock* .text.unixLockSharedMemory* .text.unixOpen*
  .text.unixRandomness* .text.unixRead* .text.unixShmBarrier* .text.unixShmLock* .text.unixShmMap* .text.unixShmPurge*
  .text.unixShmUnmap* .text.unixSync* .text.unixTruncate* .text.unixUnlock* .text.unixWrite* .text.unlikely.exprAnalyze*
  .text.unlikely.sqlite3AddPrimaryKey* .text.unlikely.sqlite3CreateIndex* .text.unlikely.sqlite3EndTable*
  .text.unlikely.sqlite3ExprCodeGetColumnOfTable* .text.unlikely.sqlite3ExprCodeTarget*
  .text.unlikely.sqlite3ExprIfFalse* .text.unlikely.sqlite3ExprIfTrue* .text.unlikely.sqlite3ExprImpliesExpr*
  .text.unlikely.sqlite3GenerateConstraintChecks* .text.unlikely.sqlite3Insert* .text.unlikely.sqlite3IsReadOnly*
  .text.unlikely.sqlite3OpenTable* .text.unlikely.sqlite3Pragma* .text.unlikely.sqlite3Update.constprop.0*
  .text.unlikely.sqlite3VdbeExec* .text.unlikely.sqlite3VtabOverloadFunction* .text.unlikely.sqlite3WhereBegin*
  .text.unlikely.sqlite3WhereCodeOneLoopStart* .text.unlikely.sqlite3WhereEnd* .text.updateAccumulator*
  .text.updateRangeAffinityStr* .text.valueFromExpr.constprop.0* .text.valueNew* .text.valueToText*
  .text.vdbeChangeP4Full* .text.vdbeCloseStatement* .text.vdbeMemAddTerminator* .text.vdbeMemClear*
  .text.vdbeMergeEngineFree* .text.vdbeRecordCompareInt* .text.vdbeRecordCompareString* .text.vdbeUnbind.part.0*
  .text.verifyDbFile* .text.walCheckpoint* .text.walChecksumBytes* .text.walDecodeFrame* .text.walFindFrame.constprop.0*
  .text.walIndexAppend* .text.walIndexPageRealloc* .text.walIndexReadHdr* .text.walIndexTryHdr* .text.walIndexWriteHdr*
  .text.walMerge* .text.walWriteOneFrame.isra.0* .text.walWriteToLog* .text.whereClauseInsert* .text.whereInfoFree*
  .text.whereInterstageHeuristic* .text.whereLoopAddAll* .text.whereLoopAddBtree* .text.whereLoopAddBtreeIndex*
  .text.whereLoopCheaperProperSubset* .text.whereLoopFindLesser* .text.whereLoopInsert* .text.whereLoopOutputAdjust*
  .text.wherePathSatisfiesOrderBy* .text.wherePathSolver.isra.0* .text.whereScanInit* .text.whereScanNext*
  .text.whereUsablePartialIndex* .text.writeJournalHdr.constprop.0* .text.yy_reduce.constprop.0* .text.zeroPage*
)
*mail_auth-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*.majlis.*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXs2_NtCslNYArtu3iFV_5alloc3streNtNtB7_6borrow7ToOwned8to*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN102_$LT$futures_util..future..future..map..Map$LT$Fut$C$F*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN104_$LT$core..iter..adapters..cloned..Cloned$LT$I$GT$$u20*
  .text._ZN106_$LT$core..iter..adapters..chain..Chain$LT$A$C$B$GT$$u*
  .text._ZN10majlis_app3App9shut_down28_$u7b$$u7b$closure$u7d$$u7d$1*
  .text._ZN10majlis_app4crew69_$LT$impl$u20$majlis_room..crew..Host$*
  .text._ZN10majlis_app4keys33_$LT$impl$u20$majlis_app..App$GT$11sto*
  .text._ZN10majlis_app4keys33_$LT$impl$u20$majlis_app..App$GT$7secr*
  .text._ZN10majlis_app5rooms33_$LT$impl$u20$majlis_app..App$GT$11au*
  .text._ZN10majlis_app5rooms33_$LT$impl$u20$majlis_app..App$GT$4pos*
  .text._ZN10majlis_app5rooms33_$LT$impl$u20$majlis_app..App$GT$7set*
  .text._ZN10majlis_app6routes33_$LT$impl$u20$majlis_app..App$GT$11s*
  .text._ZN10majlis_app6routes33_$LT$impl$u20$majlis_app..App$GT$4ca*
  .text._ZN10majlis_app8machines41_$LT$impl$u20$majlis_app..link..Li*
  .text._ZN10majlis_app9always_on33_$LT$impl$u20$majlis_app..App$GT$*
  .text._ZN10majlis_app9always_on4role33_$LT$impl$u20$majlis_app..Ap* .text._ZN10majlis_mcp3hub3Hub11end_servers17h*
  .text._ZN110_$LT$futures_util..stream..try_stream..try_next..TryNe*
  .text._ZN11majlis_room3bus3Bus3own28_$u7b$$u7b$closure$u7d$$u7d$17*
  .text._ZN11majlis_room3bus3Bus4take28_$u7b$$u7b$closure$u7d$$u7d$1*
  .text._ZN11majlis_room3bus3Bus4turn28_$u7b$$u7b$closure$u7d$$u7d$1*
  .text._ZN11majlis_room3bus3Bus6settle28_$u7b$$u7b$closure$u7d$$u7d*
  .text._ZN11majlis_room3bus3Bus7deliver28_$u7b$$u7b$closure$u7d$$u7*
  .text._ZN11majlis_room3run3Run4open28_$u7b$$u7b$closure$u7d$$u7d$1*
  .text._ZN11majlis_room3run3Run8write_as28_$u7b$$u7b$closure$u7d$$u*
  .text._ZN11majlis_room5floor39_$LT$impl$u20$majlis_room..run..Run$*
  .text._ZN11majlis_room7address39_$LT$impl$u20$majlis_room..run..Ru*
  .text._ZN11sqlx_sqlite10connection8executor113_$LT$impl$u20$sqlx_c*
  .text._ZN11sqlx_sqlite7options20SqliteConnectOptions8filename17h*
  .text._ZN121_$LT$hashbrown..map..HashMap$LT$K$C$V$C$S$C$A$GT$$u20$*
  .text._ZN127_$LT$I$u20$as$u20$clap_builder..builder..resettable..I*
  .text._ZN129_$LT$$u5b$core..mem..maybe_uninit..MaybeUninit$LT$T$GT*
  .text._ZN12clap_builder4util8flat_map20FlatMap$LT$K$C$V$GT$12remov*
  .text._ZN12clap_builder4util9any_value8AnyValue13downcast_into17h* .text._ZN12clap_builder6derive6Parser9try_parse17h*
  .text._ZN12clap_builder6parser7matches11arg_matches10ArgMatches10r*
  .text._ZN12clap_builder6parser7matches11arg_matches10ArgMatches11r*
  .text._ZN12clap_builder6parser7matches11arg_matches10ArgMatches16t*
  .text._ZN12clap_builder7builder3arg3Arg11value_names17h* .text._ZN12clap_builder7builder3arg3Arg12value_parser17h*
  .text._ZN12clap_builder7builder3arg3Arg14conflicts_with17h*
  .text._ZN12clap_builder7builder3arg3Arg18conflicts_with_all17h*
  .text._ZN12clap_builder7builder3arg3Arg23required_unless_present17*
  .text._ZN12clap_builder7builder3arg3Arg8requires17h* .text._ZN12clap_builder7builder7command7Command10long_about17h*
  .text._ZN12clap_builder7builder7command7Command20try_get_matches_f*
  .text._ZN12clap_builder7builder7command7Command3arg17h* .text._ZN12clap_builder7builder7command7Command3new17h*
  .text._ZN12clap_builder7builder7command7Command5about17h* .text._ZN12clap_builder7builder7command7Command5alias17h*
  .text._ZN12clap_builder7builder7command7Command8mut_args17h*
  .text._ZN12clap_builder7builder9arg_group8ArgGroup3arg17h* .text._ZN12clap_builder7builder9arg_group8ArgGroup4args17h*
  .text._ZN12clap_builder7mkeymap7MKeyMap8mut_args17h*
  .text._ZN12majlis_store12shared_files37_$LT$impl$u20$majlis_store.*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$14fetch_optional28_$u7b*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$7execute28_$u7b$$u7b$cl*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$9fetch_all28_$u7b$$u7b$*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$9fetch_one28_$u7b$$u7b$*
  .text._ZN12majlis_store3sql37_$LT$impl$u20$majlis_store..Store$GT$*
  .text._ZN12majlis_store4team37_$LT$impl$u20$majlis_store..Store$GT*
  .text._ZN12majlis_store5Store4open28_$u7b$$u7b$closure$u7d$$u7d$17*
  .text._ZN12majlis_store5rooms37_$LT$impl$u20$majlis_store..Store$G*
  .text._ZN12majlis_store6leases37_$LT$impl$u20$majlis_store..Store$*
  .text._ZN12majlis_store7devices37_$LT$impl$u20$majlis_store..Store*
  .text._ZN12majlis_store8messages37_$LT$impl$u20$majlis_store..Stor* .text._ZN12majlis_store8messages4kind17h*
  .text._ZN131_$LT$futures_util..stream..try_stream..try_filter_map.*
  .text._ZN136_$LT$std..collections..hash..map..HashMap$LT$K$C$V$C$S*
  .text._ZN3std2rt10lang_start28_$u7b$$u7b$closure$u7d$$u7d$17h*
  .text._ZN3std3sys9backtrace28__rust_begin_short_backtrace17h*
  .text._ZN3std4sync4once4Once15call_once_force28_$u7b$$u7b$closure$*
  .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT$4lock17h* .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h*
  .text._ZN45_$LT$T$u20$as$u20$alloc..string..ToString$GT$9to_string* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr101drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr103drop_in_place$LT$majlis_room..bus..Bus..deliv*
  .text._ZN4core3ptr103drop_in_place$LT$tokio..sync..mutex..Mutex$LT*
  .text._ZN4core3ptr105drop_in_place$LT$alloc..vec..Vec$LT$$LP$majli*
  .text._ZN4core3ptr106drop_in_place$LT$alloc..vec..Vec$LT$alloc..ve*
  .text._ZN4core3ptr106drop_in_place$LT$majlis_app..rooms..$LT$impl$*
  .text._ZN4core3ptr107drop_in_place$LT$majlis_app..rooms..$LT$impl$*
  .text._ZN4core3ptr108drop_in_place$LT$majlis_app..crew..$LT$impl$u*
  .text._ZN4core3ptr108drop_in_place$LT$majlis_app..rooms..$LT$impl$*
  .text._ZN4core3ptr108drop_in_place$LT$tokio..sync..mpsc..chan..Cha*
  .text._ZN4core3ptr108drop_in_place$LT$tokio..sync..mpsc..unbounded*
  .text._ZN4core3ptr109drop_in_place$LT$core..option..Option$LT$allo*
  .text._ZN4core3ptr109drop_in_place$LT$majlis_app..keys..$LT$impl$u*
  .text._ZN4core3ptr110drop_in_place$LT$majlis_app..rooms..$LT$impl$*
  .text._ZN4core3ptr111drop_in_place$LT$$u5b$$LP$majlis_protocol..te*
  .text._ZN4core3ptr112drop_in_place$LT$majlis_store..sql..$LT$impl$*
  .text._ZN4core3ptr113drop_in_place$LT$majlis_app..rooms..$LT$impl$*
  .text._ZN4core3ptr113drop_in_place$LT$majlis_store..sql..$LT$impl$*
  .text._ZN4core3ptr113drop_in_place$LT$majlis_store..team..$LT$impl*
  .text._ZN4core3ptr114drop_in_place$LT$majlis_app..rooms..$LT$impl$*
  .text._ZN4core3ptr115drop_in_place$LT$majlis_app..routes..$LT$impl*
  .text._ZN4core3ptr115drop_in_place$LT$majlis_store..leases..$LT$im*
  .text._ZN4core3ptr115drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr116drop_in_place$LT$majlis_app..attachments..$LT*
  .text._ZN4core3ptr117drop_in_place$LT$sqlx_core..pool..Pool$LT$sql*
  .text._ZN4core3ptr118drop_in_place$LT$majlis_app..always_on..$LT$i*
  .text._ZN4core3ptr118drop_in_place$LT$majlis_store..devices..$LT$i*
  .text._ZN4core3ptr118drop_in_place$LT$majlis_store..messages..$LT$*
  .text._ZN4core3ptr119drop_in_place$LT$majlis_app..attachments..$LT*
  .text._ZN4core3ptr120drop_in_place$LT$flume..async..SendFut$LT$$LP*
  .text._ZN4core3ptr121drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr121drop_in_place$LT$majlis_room..address..$LT$im*
  .text._ZN4core3ptr122drop_in_place$LT$alloc..vec..Vec$LT$$LP$alloc*
  .text._ZN4core3ptr122drop_in_place$LT$majlis_room..floor..$LT$impl*
  .text._ZN4core3ptr124drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr126drop_in_place$LT$core..result..Result$LT$majl*
  .text._ZN4core3ptr127drop_in_place$LT$alloc..vec..Vec$LT$majlis_ex*
  .text._ZN4core3ptr127drop_in_place$LT$majlis_store..shared_files..*
  .text._ZN4core3ptr127drop_in_place$LT$majlis_store..sql..Query$LT$*
  .text._ZN4core3ptr129drop_in_place$LT$core..option..Option$LT$$LP$*
  .text._ZN4core3ptr130drop_in_place$LT$sqlx_core..transaction..Tran*
  .text._ZN4core3ptr132drop_in_place$LT$majlis_store..sql..Query$LT$*
  .text._ZN4core3ptr132drop_in_place$LT$tokio..sync..mutex..Mutex$LT*
  .text._ZN4core3ptr135drop_in_place$LT$sqlx_core..pool..Pool$LT$sql*
  .text._ZN4core3ptr141drop_in_place$LT$axum..boxed..BoxedIntoRoute$*
  .text._ZN4core3ptr142drop_in_place$LT$majlis_app..crew..$LT$impl$u*
  .text._ZN4core3ptr146drop_in_place$LT$majlis_store..sql..Query$LT$*
  .text._ZN4core3ptr147drop_in_place$LT$sqlx_core..migrate..migrator*
  .text._ZN4core3ptr148drop_in_place$LT$alloc..collections..vec_dequ*
  .text._ZN4core3ptr149drop_in_place$LT$majlis_app..api..$LT$impl$u2*
  .text._ZN4core3ptr150drop_in_place$LT$core..option..Option$LT$flum*
  .text._ZN4core3ptr158drop_in_place$LT$sqlx_core..pool..inner..Pool*
  .text._ZN4core3ptr168drop_in_place$LT$core..iter..adapters..flatte*
  .text._ZN4core3ptr184drop_in_place$LT$futures_channel..oneshot..Re*
  .text._ZN4core3ptr194drop_in_place$LT$flume..Receiver$LT$core..res*
  .text._ZN4core3ptr195drop_in_place$LT$tokio..time..timeout..Timeou*
  .text._ZN4core3ptr212drop_in_place$LT$majlis_app..rooms..$LT$impl$*
  .text._ZN4core3ptr216drop_in_place$LT$core..option..Option$LT$core*
  .text._ZN4core3ptr217drop_in_place$LT$sqlx_core..rt..timeout$LT$sq*
  .text._ZN4core3ptr221drop_in_place$LT$alloc..vec..Vec$LT$$LP$clap_*
  .text._ZN4core3ptr222drop_in_place$LT$sqlx_core..query..Query$LT$s*
  .text._ZN4core3ptr224drop_in_place$LT$alloc..boxed..Box$LT$tokio..*
  .text._ZN4core3ptr243drop_in_place$LT$sqlx_core..query_scalar..Que*
  .text._ZN4core3ptr250drop_in_place$LT$majlis_store..blocking$LT$al*
  .text._ZN4core3ptr251drop_in_place$LT$sqlx_core..query_as..QueryAs*
  .text._ZN4core3ptr262drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr309drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr323drop_in_place$LT$sqlx_sqlite..connection..exe*
  .text._ZN4core3ptr361drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr38drop_in_place$LT$clap_lex..RawArgs$GT$17h*
  .text._ZN4core3ptr39drop_in_place$LT$majlis..undo..Undo$GT$17h*
  .text._ZN4core3ptr433drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr43drop_in_place$LT$majlis_app..crew..Team$GT$17h*
  .text._ZN4core3ptr43drop_in_place$LT$majlis_store..row..Row$GT$17h*
  .text._ZN4core3ptr44drop_in_place$LT$sqlx_core..error..Error$GT$17*
  .text._ZN4core3ptr45drop_in_place$LT$majlis..follow..Follower$GT$1*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$*
  .text._ZN4core3ptr46drop_in_place$LT$majlis..keyboard..Signals$GT$*
  .text._ZN4core3ptr46drop_in_place$LT$majlis_mcp..calls..Target$GT$*
  .text._ZN4core3ptr46drop_in_place$LT$tokio..time..sleep..Sleep$GT$*
  .text._ZN4core3ptr47drop_in_place$LT$majlis_app..agents..Agents$GT*
  .text._ZN4core3ptr47drop_in_place$LT$sqlx_core..sql_str..SqlStr$GT*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_app..machines..Fleet$G*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_app..managed..Screen$G*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_protocol..room..Live$G*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_sqlite..row..SqliteRow$G*
  .text._ZN4core3ptr49drop_in_place$LT$alloc..vec..Vec$LT$usize$GT$$*
  .text._ZN4core3ptr49drop_in_place$LT$majlis_app..undo..Everywhere$*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..event..Event*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..team..Member*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..terms..Terms*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_store..files..FileLock*
  .text._ZN4core3ptr50drop_in_place$LT$tokio..sync..notify..Notified*
  .text._ZN4core3ptr51drop_in_place$LT$clap_builder..mkeymap..MKeyMa*
  .text._ZN4core3ptr51drop_in_place$LT$majlis..transcript..Transcrip*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_app..routes..FactsCach*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_protocol..message..Sai*
  .text._ZN4core3ptr52drop_in_place$LT$clap_builder..builder..arg..A*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_protocol..models..Mode*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_store..rooms..RoomReco*
  .text._ZN4core3ptr53drop_in_place$LT$majlis_protocol..event..Activ*
  .text._ZN4core3ptr53drop_in_place$LT$tokio..runtime..builder..Buil*
  .text._ZN4core3ptr547drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_app..always_on..role..*
  .text._ZN4core3ptr54drop_in_place$LT$tokio..runtime..scheduler..Ha*
  .text._ZN4core3ptr55drop_in_place$LT$tokio..runtime..handle..Enter*
  .text._ZN4core3ptr55drop_in_place$LT$tokio..runtime..scheduler..Co*
  .text._ZN4core3ptr56drop_in_place$LT$majlis_protocol..settings..Se*
  .text._ZN4core3ptr56drop_in_place$LT$tokio..runtime..task..core..T*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_extend..skills..sight.*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_store..settings..Setti*
  .text._ZN4core3ptr58drop_in_place$LT$tokio..sync..batch_semaphore.*
  .text._ZN4core3ptr59drop_in_place$LT$clap_builder..builder..ext..E*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_protocol..devices..Lin*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_protocol..models..Mode*
  .text._ZN4core3ptr59drop_in_place$LT$sqlx_core..migrate..migrator.*
  .text._ZN4core3ptr60drop_in_place$LT$clap_builder..builder..comman*
  .text._ZN4core3ptr60drop_in_place$LT$tokio..runtime..scheduler..de*
  .text._ZN4core3ptr61drop_in_place$LT$sqlx_core..migrate..migration*
  .text._ZN4core3ptr62drop_in_place$LT$majlis_providers..rotation..R*
  .text._ZN4core3ptr63drop_in_place$LT$clap_builder..builder..arg_gr*
  .text._ZN4core3ptr65drop_in_place$LT$alloc..vec..Vec$LT$alloc..str*
  .text._ZN4core3ptr65drop_in_place$LT$majlis..perform..$u7b$$u7b$cl*
  .text._ZN4core3ptr65drop_in_place$LT$majlis_protocol..always_on..A*
  .text._ZN4core3ptr66drop_in_place$LT$alloc..vec..Vec$LT$majlis_sto*
  .text._ZN4core3ptr67drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr70drop_in_place$LT$alloc..vec..Vec$LT$std..ffi..*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core3ptr70drop_in_place$LT$tokio..runtime..context..curr*
  .text._ZN4core3ptr71drop_in_place$LT$majlis_app..App..open..$u7b$$*
  .text._ZN4core3ptr72drop_in_place$LT$majlis_app..App..leave..$u7b$*
  .text._ZN4core3ptr72drop_in_place$LT$tokio..runtime..context..runt*
  .text._ZN4core3ptr72drop_in_place$LT$tokio..sync..mutex..OwnedMute*
  .text._ZN4core3ptr73drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr73drop_in_place$LT$clap_builder..builder..possib*
  .text._ZN4core3ptr73drop_in_place$LT$tokio..runtime..scheduler..cu*
  .text._ZN4core3ptr74drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr75drop_in_place$LT$alloc..vec..Vec$LT$clap_build*
  .text._ZN4core3ptr75drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr75drop_in_place$LT$clap_builder..parser..matches*
  .text._ZN4core3ptr75drop_in_place$LT$majlis..run..Run..perform..$u*
  .text._ZN4core3ptr75drop_in_place$LT$majlis_store..Store..open..$u*
  .text._ZN4core3ptr76drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr76drop_in_place$LT$majlis_app..App..shut_down..$*
  .text._ZN4core3ptr76drop_in_place$LT$majlis_room..bus..Bus..own..$*
  .text._ZN4core3ptr77drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr77drop_in_place$LT$majlis_room..bus..Bus..take..*
  .text._ZN4core3ptr77drop_in_place$LT$majlis_room..run..Run..open..*
  .text._ZN4core3ptr78drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr78drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_room..bus..Bus..settle*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_store..database..apply*
  .text._ZN4core3ptr81drop_in_place$LT$majlis_room..bus..Bus..stop_a*
  .text._ZN4core3ptr81drop_in_place$LT$majlis_room..run..Run..write_*
  .text._ZN4core3ptr81drop_in_place$LT$majlis_store..database..migra*
  .text._ZN4core3ptr81drop_in_place$LT$majlis_store..database..versi*
  .text._ZN4core3ptr82drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr82drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr82drop_in_place$LT$majlis..follow..Follower..fol*
  .text._ZN4core3ptr82drop_in_place$LT$tokio..sync..mpsc..unbounded.*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$clap_build*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr83drop_in_place$LT$majlis..keyboard..Signals..li*
  .text._ZN4core3ptr84drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr86drop_in_place$LT$alloc..borrow..Cow$LT$$u5b$al*
  .text._ZN4core3ptr86drop_in_place$LT$alloc..vec..Vec$LT$clap_build*
  .text._ZN4core3ptr916drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr93drop_in_place$LT$alloc..vec..Vec$LT$alloc..vec*
  .text._ZN4core3ptr93drop_in_place$LT$sqlx_core..transaction..Trans*
  .text._ZN4core3ptr95drop_in_place$LT$tokio..sync..mpsc..unbounded.*
  .text._ZN4core3ptr96drop_in_place$LT$$u5b$alloc..vec..Vec$LT$majli*
  .text._ZN4core3ptr97drop_in_place$LT$alloc..vec..Vec$LT$$LP$alloc.*
  .text._ZN4core3ptr97drop_in_place$LT$core..option..Option$LT$clap_*
  .text._ZN4core3ptr97drop_in_place$LT$tokio..sync..mpsc..unbounded.*
  .text._ZN4core3ptr98drop_in_place$LT$alloc..vec..Vec$LT$alloc..syn*
  .text._ZN4core3ptr98drop_in_place$LT$alloc..vec..Vec$LT$clap_build*
  .text._ZN4core6option19Option$LT$$RF$T$GT$6cloned17h*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$12sli*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_boxed_slice17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6remove17h*
  .text._ZN5alloc4sync12Arc$LT$T$GT$3new17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9downgrade17h*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h* .text._ZN5alloc5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$6concat17h*
  .text._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT$4recv17h*
  .text._ZN5tokio4sync4mpsc4chan7channel17h* .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$4lock28_$u7b$$u7b$closur*
  .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$7acquire28_$u7b$$u7b$clo* .text._ZN5tokio4task5spawn5spawn17h*
  .text._ZN5tokio7runtime4task3raw4poll17h* .text._ZN5tokio7runtime4task3raw8shutdown17h*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C$S$GT$3new17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$9set_stage17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$4bind17h* .text._ZN5tokio7runtime4task7harness11cancel_task17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8complet*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8shutdow*
  .text._ZN5tokio7runtime7context7runtime13enter_runtime17h* .text._ZN5tokio7runtime7runtime7Runtime8block_on17h*
  .text._ZN5tokio7runtime9scheduler14current_thread13CurrentThread8b*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle5spawn17h*
  .text._ZN5tokio7runtime9scheduler14current_thread7Context5enter17h*
  .text._ZN5tokio7runtime9scheduler14current_thread9CoreGuard8block_* .text._ZN5tokio7runtime9scheduler6Handle5spawn17h*
  .text._ZN63_$LT$majlis..run..Run$u20$as$u20$clap_builder..derive..*
  .text._ZN65_$LT$majlis..sync..Sync$u20$as$u20$clap_builder..derive*
  .text._ZN65_$LT$majlis..undo..Undo$u20$as$u20$clap_builder..derive*
  .text._ZN66_$LT$majlis..run..Resume$u20$as$u20$clap_builder..deriv*
  .text._ZN66_$LT$majlis..sync..Place$u20$as$u20$clap_builder..deriv*
  .text._ZN67_$LT$majlis..relay..Relay$u20$as$u20$clap_builder..deri*
  .text._ZN67_$LT$majlis..run..Options$u20$as$u20$clap_builder..deri*
  .text._ZN67_$LT$majlis..run..Setting$u20$as$u20$clap_builder..deri*
  .text._ZN67_$LT$majlis..serve..Serve$u20$as$u20$clap_builder..deri*
  .text._ZN67_$LT$majlis..usage..Usage$u20$as$u20$clap_builder..deri*
  .text._ZN68_$LT$alloc..sync..Arc$LT$T$GT$$u20$as$u20$core..default*
  .text._ZN68_$LT$majlis..Cli$u20$as$u20$clap_builder..derive..Comma*
  .text._ZN68_$LT$majlis..Command$u20$as$u20$clap_builder..derive..S*
  .text._ZN68_$LT$majlis..devices..Pair$u20$as$u20$clap_builder..der*
  .text._ZN68_$LT$majlis..mcp..add..Add$u20$as$u20$clap_builder..der*
  .text._ZN68_$LT$majlis_protocol..team..Member$u20$as$u20$core..clo*
  .text._ZN68_$LT$majlis_protocol..terms..Terms$u20$as$u20$core..clo*
  .text._ZN68_$LT$majlis_room..tally..Tally$u20$as$u20$core..default*
  .text._ZN69_$LT$majlis..daemon..Daemon$u20$as$u20$clap_builder..de*
  .text._ZN69_$LT$majlis..key..Key$u20$as$u20$clap_builder..derive..*
  .text._ZN69_$LT$majlis..mcp..Mcp$u20$as$u20$clap_builder..derive..*
  .text._ZN69_$LT$majlis..model..Address$u20$as$u20$clap_builder..de*
  .text._ZN69_$LT$majlis_protocol..message..Said$u20$as$u20$core..cl* .text._ZN6majlis10transcript10Transcript3new17h*
  .text._ZN6majlis10transcript10Transcript4show17h* .text._ZN6majlis16open_and_perform28_$u7b$$u7b$closure$u7d$$u7d$17*
  .text._ZN6majlis3run3Run7perform28_$u7b$$u7b$closure$u7d$$u7d$17h* .text._ZN6majlis3run7Options5terms17h*
  .text._ZN6majlis3run7Options9open_room28_$u7b$$u7b$closure$u7d$$u7* .text._ZN6majlis3run7Options9overrides17h*
  .text._ZN6majlis3run7Setting9overrides17h* .text._ZN6majlis4help5parse17h* .text._ZN6majlis4main17h*
  .text._ZN6majlis6follow8Follower3new17h* .text._ZN6majlis6follow8Follower6follow28_$u7b$$u7b$closure$u7d$$u*
  .text._ZN6majlis6follow8Follower8on_event17h* .text._ZN6majlis6output6Output6result17h*
  .text._ZN6majlis6output9json_line17h* .text._ZN6majlis7perform28_$u7b$$u7b$closure$u7d$$u7d$17h*
  .text._ZN6majlis8keyboard11is_attended17h* .text._ZN6majlis8keyboard11typed_lines17h*
  .text._ZN6majlis8keyboard7Signals6listen17h* .text._ZN6majlis8keyboard7Signals6listen28_$u7b$$u7b$closure$u7d$$*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN70_$LT$majlis..always..Changes$u20$as$u20$clap_builder..d*
  .text._ZN70_$LT$majlis..model..Job$u20$as$u20$clap_builder..derive*
  .text._ZN71_$LT$majlis..mcp..add..Import$u20$as$u20$clap_builder..*
  .text._ZN71_$LT$majlis..team..Team$u20$as$u20$clap_builder..derive*
  .text._ZN73_$LT$majlis..run..Run$u20$as$u20$clap_builder..derive..*
  .text._ZN75_$LT$majlis..agents..Agents$u20$as$u20$clap_builder..de*
  .text._ZN75_$LT$majlis..always..Always$u20$as$u20$clap_builder..de*
  .text._ZN75_$LT$majlis..memory..Memory$u20$as$u20$clap_builder..de*
  .text._ZN75_$LT$majlis..skills..Skills$u20$as$u20$clap_builder..de*
  .text._ZN77_$LT$majlis..always..sources..Rules$u20$as$u20$clap_bui*
  .text._ZN77_$LT$majlis..devices..Devices$u20$as$u20$clap_builder..*
  .text._ZN77_$LT$majlis..library..Library$u20$as$u20$clap_builder..*
  .text._ZN77_$LT$majlis..run..Options$u20$as$u20$clap_builder..deri*
  .text._ZN77_$LT$majlis..run..Setting$u20$as$u20$clap_builder..deri*
  .text._ZN78_$LT$majlis..package..Packages$u20$as$u20$clap_builder.*
  .text._ZN79_$LT$alloc..vec..drain..Drain$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN79_$LT$majlis..settings..Settings$u20$as$u20$clap_builder*
  .text._ZN82_$LT$majlis..always..sources..Kind$u20$as$u20$clap_buil*
  .text._ZN82_$LT$majlis..mcp..request..Request$u20$as$u20$clap_buil*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Tx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN83_$LT$std..sync..poison..mutex..Mutex$LT$T$GT$$u20$as$u2*
  .text._ZN85_$LT$majlis..always..secrets..Secrets$u20$as$u20$clap_b*
  .text._ZN85_$LT$majlis..always..sources..Sources$u20$as$u20$clap_b*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$LT$F$GT$$u20$as$u20$* .text._ZN8clap_lex7RawArgs3new17h*
  .text._ZN94_$LT$alloc..collections..vec_deque..VecDeque$LT$T$C$A$G*
  .text._ZN97_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$alloc..vec*
  .text._ZN97_$LT$tokio..signal..reusable_box..ReusableBoxFuture$LT$*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..sp*
  .text._ZN9hashbrown3raw21RawIterRange$LT$T$GT$9next_impl17h*
  .text._ZN9sqlx_core11transaction21Transaction$LT$DB$GT$6commit28_$*
  .text._ZN9sqlx_core4pool14Pool$LT$DB$GT$7acquire28_$u7b$$u7b$closu*
  .text._ZN9sqlx_core4pool7options21PoolOptions$LT$DB$GT$17connect_l*
  .text._ZN9sqlx_core5query19Query$LT$DB$C$A$GT$7execute28_$u7b$$u7b* .text._ZN9sqlx_core8executor8Executor7execute17h*
  .text.main* .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT$10initialize17h*
)
*majlis_acp-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN10majlis_acp5relay14serve_if_relay17h*
  .text._ZN3std3env3var17h* .text._ZN3std3sys2io11is_terminal6isatty11is_terminal17h*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$A$GT$$u20$as$u20$cor*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
)
*majlis_app-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXs2_NtCslNYArtu3iFV_5alloc3streNtNtB7_6borrow7ToOwned8to*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN102_$LT$tokio..runtime..blocking..task..BlockingTask$LT$T*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN104_$LT$std..sync..poison..mutex..Mutex$LT$W$GT$$u20$as$u*
  .text._ZN106_$LT$core..iter..adapters..GenericShunt$LT$I$C$R$GT$$u*
  .text._ZN106_$LT$core..iter..adapters..chain..Chain$LT$A$C$B$GT$$u*
  .text._ZN10majlis_app10connectors10Connectors3new17h* .text._ZN10majlis_app11data_folder17h*
  .text._ZN10majlis_app12instructions4fill17h* .text._ZN10majlis_app12instructions7Setting3new17h*
  .text._ZN10majlis_app12instructions7Setting5rules17h* .text._ZN10majlis_app12instructions7Setting6prompt17h*
  .text._ZN10majlis_app15serve_if_helper17h* .text._ZN10majlis_app3App10room_files17h*
  .text._ZN10majlis_app3App9subscribe17h* .text._ZN10majlis_app3log5start17h*
  .text._ZN10majlis_app4crew13bar_to_guests17h* .text._ZN10majlis_app4crew33_$LT$impl$u20$majlis_app..App$GT$12wor*
  .text._ZN10majlis_app4crew3day17h* .text._ZN10majlis_app4crew4Team11equip_model28_$u7b$$u7b$closure$u*
  .text._ZN10majlis_app4crew4Team5scope17h* .text._ZN10majlis_app4keys10vault_name17h*
  .text._ZN10majlis_app4keys9canonical17h* .text._ZN10majlis_app4link5Links3new17h*
  .text._ZN10majlis_app4link7hosting33_$LT$impl$u20$majlis_app..App$* .text._ZN10majlis_app4undo10join_moves17h*
  .text._ZN10majlis_app4undo4Undo3new17h* .text._ZN10majlis_app4undo4Undo5track17h*
  .text._ZN10majlis_app4undo4Undo7archive17h* .text._ZN10majlis_app6agents6Agents3new17h*
  .text._ZN10majlis_app6agents6Agents6guests17h* .text._ZN10majlis_app6member4line4Line3new17h*
  .text._ZN10majlis_app6routes33_$LT$impl$u20$majlis_app..App$GT$10m*
  .text._ZN10majlis_app6routes33_$LT$impl$u20$majlis_app..App$GT$12o*
  .text._ZN10majlis_app6routes33_$LT$impl$u20$majlis_app..App$GT$5ro* .text._ZN10majlis_app7library6Stacks6cancel17h*
  .text._ZN10majlis_app7managed33_$LT$impl$u20$majlis_app..App$GT$6s* .text._ZN10majlis_app7managed6Screen5model17h*
  .text._ZN10majlis_app8packages7Arrival5clear17h* .text._ZN10majlis_app9always_on33_$LT$impl$u20$majlis_app..App$GT$*
  .text._ZN10majlis_app9always_on4role4Role11has_library17h*
  .text._ZN10majlis_app9always_on4role4Role14has_connectors17h* .text._ZN10majlis_app9always_on4role4Role4lead17h*
  .text._ZN10majlis_app9always_on4role4Role6narrow17h* .text._ZN10majlis_app9always_on4role4Role8audience17h*
  .text._ZN10majlis_mcp3hub3Hub3new17h* .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h*
  .text._ZN10serde_json3map59Map$LT$alloc..string..String$C$serde_js*
  .text._ZN10serde_json3map5Entry14or_insert_with17h*
  .text._ZN10serde_json5value2de135_$LT$impl$u20$serde_core..de..Des*
  .text._ZN10serde_json5value2de83_$LT$impl$u20$serde_core..de..Dese*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN112_$LT$alloc..string..String$u20$as$u20$core..iter..trai*
  .text._ZN113_$LT$core..ops..try_trait..Wrapped$LT$T$C$A$C$F$GT$$u2*
  .text._ZN113_$LT$tracing_subscriber..layer..layered..Layered$LT$L$*
  .text._ZN117_$LT$indexmap..map..IndexMap$LT$K$C$V$C$S$GT$$u20$as$u*
  .text._ZN119_$LT$tokio_util..sync..cancellation_token..RunUntilCan*
  .text._ZN11majlis_room3bus3Bus9name_room28_$u7b$$u7b$closure$u7d$$* .text._ZN11majlis_undo5moves10other_ends17h*
  .text._ZN121_$LT$hashbrown..map..HashMap$LT$K$C$V$C$S$C$A$GT$$u20$*
  .text._ZN123_$LT$indexmap..map..IndexMap$LT$K$C$V$C$S$GT$$u20$as$u*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$14fetch_optional28_$u7b*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$4bind17h*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$7execute28_$u7b$$u7b$cl*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$9fetch_all28_$u7b$$u7b$* .text._ZN12majlis_store8messages4kind17h*
  .text._ZN12tracing_core10dispatcher8Dispatch3new17h* .text._ZN12tracing_core5field5Visit10record_u6417h*
  .text._ZN136_$LT$std..collections..hash..map..HashMap$LT$K$C$V$C$S* .text._ZN13majlis_engine4spec14read_arguments17h*
  .text._ZN13majlis_engine4spec8ToolSpec2of17h* .text._ZN13majlis_engine4tool4Tool10is_offered17h*
  .text._ZN13majlis_engine5model4Turn4user17h* .text._ZN13majlis_engine9side_call3ask28_$u7b$$u7b$closure$u7d$$u7*
  .text._ZN142_$LT$alloc..vec..Vec$LT$T$C$A1$GT$$u20$as$u20$alloc..v*
  .text._ZN15majlis_protocol3ids1_88_$LT$impl$u20$serde_core..ser..S*
  .text._ZN15majlis_protocol4room1_84_$LT$impl$u20$serde_core..ser..*
  .text._ZN15majlis_protocol5event1_86_$LT$impl$u20$serde_core..ser.*
  .text._ZN15majlis_protocol5event1_89_$LT$impl$u20$serde_core..ser.*
  .text._ZN15majlis_protocol5event1_91_$LT$impl$u20$serde_core..ser.*
  .text._ZN15majlis_protocol7message1_90_$LT$impl$u20$serde_core..se*
  .text._ZN166_$LT$tracing_subscriber..fmt..format..Format$LT$tracin*
  .text._ZN16majlis_providers8rotation13RotatingModel3new17h*
  .text._ZN18tracing_subscriber5layer7context16Context$LT$S$GT$11eve*
  .text._ZN18tracing_subscriber5layer7layered24Layered$LT$A$C$B$C$S$*
  .text._ZN18tracing_subscriber6filter7targets7Targets11with_target1*
  .text._ZN18tracing_subscriber6filter9directive21DirectiveSet$LT$T$*
  .text._ZN191_$LT$majlis_tools..read_file.._..$LT$impl$u20$serde_co* .text._ZN3std2fs11OpenOptions4open17h*
  .text._ZN3std3sys12thread_local6native5eager7destroy17h* .text._ZN3std4path4Path11starts_with17h*
  .text._ZN3std4path4Path12strip_prefix17h* .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT$4lock17h*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h* .text._ZN4core3cmp21default_chaining_impl17h*
  .text._ZN4core3ops8function5impls79_$LT$impl$u20$core..ops..functi* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr100drop_in_place$LT$majlis_tools..typed..Offered*
  .text._ZN4core3ptr109drop_in_place$LT$alloc..vec..Vec$LT$alloc..bo*
  .text._ZN4core3ptr109drop_in_place$LT$core..option..Option$LT$allo*
  .text._ZN4core3ptr109drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr110drop_in_place$LT$$LP$core..option..Option$LT$*
  .text._ZN4core3ptr110drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr112drop_in_place$LT$tokio..sync..mutex..Mutex$LT*
  .text._ZN4core3ptr115drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr116drop_in_place$LT$alloc..vec..Vec$LT$indexmap.*
  .text._ZN4core3ptr119drop_in_place$LT$core..option..Option$LT$$LP$*
  .text._ZN4core3ptr120drop_in_place$LT$majlis_store..rooms..$LT$imp*
  .text._ZN4core3ptr122drop_in_place$LT$$LT$majlis_app..crew..Team$u*
  .text._ZN4core3ptr123drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr132drop_in_place$LT$$LT$majlis_app..undo..Everyw*
  .text._ZN4core3ptr132drop_in_place$LT$majlis_store..sql..Query$LT$*
  .text._ZN4core3ptr138drop_in_place$LT$$LT$majlis_tools..read_file.*
  .text._ZN4core3ptr144drop_in_place$LT$majlis_store..sql..Query$LT$*
  .text._ZN4core3ptr151drop_in_place$LT$$LT$majlis_app..crew..Team$u*
  .text._ZN4core3ptr153drop_in_place$LT$tokio_util..sync..cancellati*
  .text._ZN4core3ptr170drop_in_place$LT$$LT$majlis_tools..typed..Off*
  .text._ZN4core3ptr170drop_in_place$LT$tokio..future..maybe_done..M*
  .text._ZN4core3ptr175drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr190drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr196drop_in_place$LT$hashbrown..scopeguard..Scope*
  .text._ZN4core3ptr197drop_in_place$LT$tokio_util..sync..cancellati*
  .text._ZN4core3ptr201drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr205drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr223drop_in_place$LT$alloc..boxed..Box$LT$tokio..*
  .text._ZN4core3ptr227drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr231drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr235drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr241drop_in_place$LT$majlis_store..blocking$LT$$L*
  .text._ZN4core3ptr276drop_in_place$LT$majlis_tools..desk..Desk..wi*
  .text._ZN4core3ptr283drop_in_place$LT$$LP$tokio..future..maybe_don*
  .text._ZN4core3ptr398drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr402drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr42drop_in_place$LT$majlis_app..Overrides$GT$17h*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr43drop_in_place$LT$majlis_store..row..Row$GT$17h*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$*
  .text._ZN4core3ptr47drop_in_place$LT$majlis_local..shelf..Shelf$GT*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_app..library..Stacks$G*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_app..packages..State$G*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_app..packages..Arrival*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..team..Member*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..terms..Terms*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_store..memories..Scope*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_undo..history..History*
  .text._ZN4core3ptr50drop_in_place$LT$tokio..sync..notify..Notified*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_app..library..Referenc*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_engine..model..Progres*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_protocol..message..Sai*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_protocol..models..Mode*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_workspace..sandbox..Lo*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_extend..packages..Pack*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_extend..skills..SkillF*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_protocol..problem..Pro*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_providers..presets..Pr*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_providers..presets..Qu*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_workspace..paths..Reso*
  .text._ZN4core3ptr54drop_in_place$LT$tokio..runtime..scheduler..Ha*
  .text._ZN4core3ptr56drop_in_place$LT$majlis_protocol..settings..Se*
  .text._ZN4core3ptr56drop_in_place$LT$schemars..generate..SchemaGen*
  .text._ZN4core3ptr56drop_in_place$LT$tokio..runtime..task..core..T*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_providers..endpoint..E*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_store..settings..Setti*
  .text._ZN4core3ptr58drop_in_place$LT$$u5b$majlis_providers..keys..*
  .text._ZN4core3ptr58drop_in_place$LT$majlis_protocol..agents..Agen*
  .text._ZN4core3ptr58drop_in_place$LT$tokio..sync..batch_semaphore.*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_protocol..devices..Lin*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_protocol..models..Mode*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_protocol..skills..Skil*
  .text._ZN4core3ptr59drop_in_place$LT$serde_json..value..de..MapDes*
  .text._ZN4core3ptr61drop_in_place$LT$majlis_tools..connectors..Con*
  .text._ZN4core3ptr62drop_in_place$LT$alloc..vec..Vec$LT$std..path.*
  .text._ZN4core3ptr62drop_in_place$LT$majlis_providers..rotation..R*
  .text._ZN4core3ptr65drop_in_place$LT$alloc..vec..Vec$LT$alloc..str*
  .text._ZN4core3ptr65drop_in_place$LT$majlis_protocol..always_on..A*
  .text._ZN4core3ptr66drop_in_place$LT$$u5b$majlis_store..devices..D*
  .text._ZN4core3ptr68drop_in_place$LT$alloc..vec..Vec$LT$majlis_app*
  .text._ZN4core3ptr68drop_in_place$LT$alloc..vec..Vec$LT$serde_json*
  .text._ZN4core3ptr71drop_in_place$LT$alloc..vec..Vec$LT$majlis_mcp*
  .text._ZN4core3ptr72drop_in_place$LT$alloc..vec..Vec$LT$majlis_und*
  .text._ZN4core3ptr73drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr73drop_in_place$LT$alloc..vec..Vec$LT$schemars..*
  .text._ZN4core3ptr74drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr75drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr76drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr76drop_in_place$LT$tokio_util..sync..cancellatio*
  .text._ZN4core3ptr77drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr78drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr78drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_app..crew..Team..model*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_engine..side_call..ask*
  .text._ZN4core3ptr81drop_in_place$LT$alloc..vec..Vec$LT$$LP$alloc.*
  .text._ZN4core3ptr81drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr82drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr82drop_in_place$LT$majlis_room..bus..Bus..name_r*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr83drop_in_place$LT$majlis_room..bus..Services..s*
  .text._ZN4core3ptr84drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr85drop_in_place$LT$majlis_app..crew..Team..equip*
  .text._ZN4core3ptr86drop_in_place$LT$majlis_app..crew..Team..recol*
  .text._ZN4core3ptr87drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr89drop_in_place$LT$majlis_app..connectors..Conne*
  .text._ZN4core3ptr91drop_in_place$LT$majlis_app..connectors..Conne*
  .text._ZN4core3ptr91drop_in_place$LT$majlis_mcp..hub..Hub..fetch_m*
  .text._ZN4core3ptr91drop_in_place$LT$std..sync..poison..mutex..Mut*
  .text._ZN4core3ptr91drop_in_place$LT$tracing_subscriber..fmt..writ*
  .text._ZN4core3ptr94drop_in_place$LT$alloc..vec..Vec$LT$tokio..run*
  .text._ZN4core3ptr94drop_in_place$LT$std..sync..poison..mutex..Mut*
  .text._ZN4core3ptr97drop_in_place$LT$serde_json..map..Map$LT$alloc*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4core4hash5impls52_$LT$impl$u20$core..hash..Hash$u20$for$*
  .text._ZN4core4iter6traits8iterator8Iterator9partition17h* .text._ZN4core4iter8adapters11try_process17h*
  .text._ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try*
  .text._ZN4core5array75_$LT$impl$u20$core..default..Default$u20$for*
  .text._ZN4core5slice4sort6shared9smallsort11insert_tail17h*
  .text._ZN50_$LT$$RF$mut$u20$W$u20$as$u20$core..fmt..Write$GT$10wri*
  .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp..SliceContains$GT$14*
  .text._ZN59_$LT$majlis_app..App$u20$as$u20$core..ops..deref..Deref*
  .text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections5btree8navigate263_$LT$impl$u20$alloc.*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$10retain_mut17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_trusted17h*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_desugared17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain17h*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$7reserve17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$8truncate17h*
  .text._ZN5alloc3vec16in_place_collect108_$LT$impl$u20$alloc..vec..*
  .text._ZN5alloc3vec16in_place_collect18from_iter_in_place17h*
  .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C$A$GT$32forget_alloc*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9downgrade17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5alloc4sync17Weak$LT$T$C$A$GT$7upgrade17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN5tokio4sync4mpsc4list18channel_from_index17h*
  .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$3new17h* .text._ZN5tokio4task5spawn11spawn_inner17h*
  .text._ZN5tokio4task5spawn5spawn17h* .text._ZN5tokio4task8blocking14spawn_blocking17h*
  .text._ZN5tokio7runtime4task3raw15try_read_output17h* .text._ZN5tokio7runtime4task3raw21drop_join_handle_slow17h*
  .text._ZN5tokio7runtime4task3raw4poll17h* .text._ZN5tokio7runtime4task3raw7dealloc17h*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C$S$GT$3new17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$9set_stage17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$4bind17h* .text._ZN5tokio7runtime4task7harness11poll_future17h*
  .text._ZN5tokio7runtime4task7harness12catch_unwind17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$10poll_i*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$15try_re*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$21drop_j*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8complet*
  .text._ZN5tokio7runtime8blocking4pool14spawn_blocking17h*
  .text._ZN5tokio7runtime8blocking4pool7Spawner14spawn_blocking17h*
  .text._ZN5tokio7runtime8blocking4pool7Spawner20spawn_blocking_inne*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle5spawn17h* .text._ZN5tokio7runtime9scheduler6Handle5spawn17h*
  .text._ZN66_$LT$majlis_app..crew..Team$u20$as$u20$majlis_room..cre*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN68_$LT$alloc..sync..Arc$LT$T$GT$$u20$as$u20$core..default*
  .text._ZN68_$LT$majlis_protocol..team..Member$u20$as$u20$core..clo*
  .text._ZN68_$LT$majlis_protocol..terms..Terms$u20$as$u20$core..clo*
  .text._ZN68_$LT$majlis_room..tally..Tally$u20$as$u20$core..default*
  .text._ZN69_$LT$majlis_protocol..message..Said$u20$as$u20$core..cl*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN72_$LT$majlis_app..agents..Agents$u20$as$u20$majlis_room.*
  .text._ZN74_$LT$alloc..sync..Arc$LT$T$GT$$u20$as$u20$core..convert*
  .text._ZN76_$LT$majlis_app..undo..Everywhere$u20$as$u20$majlis_roo*
  .text._ZN76_$LT$tracing_subscriber..fmt..format..Writer$u20$as$u20*
  .text._ZN77_$LT$$u5b$$RF$str$u3b$$u20$N$u5d$$u20$as$u20$alloc..str*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$A$GT$$u20$as$u20$cor*
  .text._ZN77_$LT$tokio..sync..mutex..Mutex$LT$T$GT$$u20$as$u20$core*
  .text._ZN78_$LT$majlis_app..connectors..Connectors$u20$as$u20$core*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN81_$LT$majlis_app..routes..FactsCache$u20$as$u20$majlis_p*
  .text._ZN83_$LT$majlis_tools..typed..Offered$LT$T$GT$$u20$as$u20$m*
  .text._ZN84_$LT$serde_json..value..de..MapDeserializer$u20$as$u20$*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$LT$F$GT$$u20$as$u20$*
  .text._ZN89_$LT$tokio..runtime..task..join..JoinHandle$LT$T$GT$$u2*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$5entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13insert_unique17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$15retain_in_order17h*
  .text._ZN8indexmap5inner5entry58_$LT$impl$u20$indexmap..map..entry*
  .text._ZN8schemars8generate15SchemaGenerator20into_root_schema_for*
  .text._ZN8schemars8generate15SchemaGenerator20json_schema_internal*
  .text._ZN90_$LT$core..str..iter..Split$LT$P$GT$$u20$as$u20$core..i*
  .text._ZN96_$LT$tokio..future..maybe_done..MaybeDone$LT$Fut$GT$$u2*
  .text._ZN96_$LT$tokio..runtime..task..join..JoinHandle$LT$T$GT$$u2*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..sp*
  .text._ZN98_$LT$serde_json..value..de..BorrowedCowStrDeserializer$*
  .text._ZN99_$LT$alloc..collections..btree..map..BTreeMap$LT$K$C$V$*
  .text._ZN99_$LT$alloc..collections..btree..map..IntoIter$LT$K$C$V$*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6remove17h*
  .text._ZN9hashbrown3raw13RawTableInner13drop_elements17h* .text._ZN9hashbrown3raw13RawTableInner16drop_inner_table17h*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$12remove_entry17h*
  .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$6remove17h*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*majlis_channels-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit* .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h* .text._ZN10serde_json3ser18format_escaped_str17h*
  .text._ZN10serde_json3ser27format_escaped_str_contents17h*
  .text._ZN10serde_json5value5index90_$LT$impl$u20$core..ops..index.*
  .text._ZN141_$LT$event_listener..sys..$LT$impl$u20$event_listener.*
  .text._ZN14event_listener14Event$LT$T$GT$5inner17h*
  .text._ZN14event_listener1_94_$LT$impl$u20$core..ops..drop..Drop$u*
  .text._ZN14event_listener3sys14Inner$LT$T$GT$6remove17h*
  .text._ZN14event_listener3sys48_$LT$impl$u20$event_listener..Inner*
  .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT$4lock17h*
  .text._ZN4core3ptr104drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr173drop_in_place$LT$tokio..util..sharded_list..S*
  .text._ZN4core3ptr25swap_nonoverlapping_bytes26swap_nonoverlapping*
  .text._ZN4core3ptr58drop_in_place$LT$event_listener..State$LT$$LP$* .text._ZN4core5slice5index5range17h*
  .text._ZN50_$LT$$RF$mut$u20$W$u20$as$u20$core..fmt..Write$GT$9writ*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$17extend_from_slice17h* .text._ZN5alloc4sync11data_offset17h*
  .text._ZN5bytes5bytes11static_drop17h* .text._ZN5bytes5bytes12static_clone17h*
  .text._ZN5tokio4util11linked_list19LinkedList$LT$L$GT$10push_front*
  .text._ZN5tokio4util12sharded_list19ShardGuard$LT$L$GT$4push17h* .text._ZN5tokio7runtime4task3raw8schedule17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$10bind_inner*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$A$GT$$u20$as$u20$cor*
  .text._ZN81_$LT$futures_channel..lock..TryLock$LT$T$GT$$u20$as$u20*
  .text._ZN89_$LT$tokio..runtime..task..join..JoinHandle$LT$T$GT$$u2*
  .text._ZN9hashbrown3raw13RawTableInner17new_uninitialized17h*
)
*majlis_documents-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15* .text._ZN16majlis_documents4fold4fold17h*
  .text._ZN16majlis_documents4text6Format2of17h* .text._ZN16majlis_documents4text9is_binary17h*
  .text._ZN16majlis_documents7picture10is_picture17h*
  .text._ZN4core3ptr106drop_in_place$LT$core..result..Result$LT$imag*
  .text._ZN4core3ptr50drop_in_place$LT$image..error..ImageFormatHint*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*majlis_engine-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN105_$LT$hashbrown..set..HashSet$LT$T$C$S$C$A$GT$$u20$as$u*
  .text._ZN109_$LT$alloc..vec..extract_if..ExtractIf$LT$T$C$F$C$A$GT* .text._ZN10serde_json2de10from_trait17h*
  .text._ZN10serde_json5value2de82_$LT$impl$u20$serde_core..de..Dese*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN113_$LT$serde_json..map..Map$LT$alloc..string..String$C$s* .text._ZN13majlis_engine4tool10ToolOutput4with17h*
  .text._ZN13majlis_engine4tool11CallContext3new17h* .text._ZN13majlis_engine5agent5Agent3new17h*
  .text._ZN13majlis_engine5agent5Agent8hear_all17h* .text._ZN13majlis_engine5agent5Agent9is_called17h*
  .text._ZN13majlis_engine5batch15parse_arguments17h* .text._ZN13majlis_engine5batch7Toolbox3new17h*
  .text._ZN13majlis_engine5batch7Toolbox4fill17h* .text._ZN13majlis_engine5batch7Toolbox6effect17h*
  .text._ZN13majlis_engine5batch7Toolbox6tokens17h* .text._ZN13majlis_engine5batch7Toolbox7refresh17h*
  .text._ZN13majlis_engine5batch9result_of17h* .text._ZN13majlis_engine6tokens15most_characters17h*
  .text._ZN13majlis_engine6tokens4head17h* .text._ZN13majlis_engine6tokens7of_turn17h*
  .text._ZN13majlis_engine7context5Entry3new17h* .text._ZN13majlis_engine7context5meter5Meter4used17h*
  .text._ZN13majlis_engine7context7Context15make_ids_unique17h* .text._ZN13majlis_engine7context7Context3new17h*
  .text._ZN13majlis_engine7context7Context4hear17h* .text._ZN13majlis_engine7context7Context5apply17h*
  .text._ZN13majlis_engine7context7wording16with_attachments17h* .text._ZN13majlis_engine7context7wording4said17h*
  .text._ZN13majlis_engine7context7wording5reply17h* .text._ZN13majlis_engine7repeats7Repeats7observe17h*
  .text._ZN13majlis_engine7repeats9signature17h* .text._ZN175_$LT$serde_json..value..de..$LT$impl$u20$serde_core..d*
  .text._ZN4core3ptr109drop_in_place$LT$core..option..Option$LT$allo*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..terms..Terms*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_protocol..message..Bod*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_protocol..message..Sai*
  .text._ZN4core3ptr55drop_in_place$LT$majlis_protocol..report..Oper*
  .text._ZN4core3ptr78drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr81drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr89drop_in_place$LT$alloc..vec..into_iter..IntoIt*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4core4hash4Hash10hash_slice17h* .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp..SliceContains$GT$14*
  .text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$4grow*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R$GT$$u20$as$u20$serd*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN88_$LT$serde_json..value..de..KeyClassifier$u20$as$u20$se*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN99_$LT$alloc..collections..btree..map..BTreeMap$LT$K$C$V$*
  .text._ZN9hashbrown11rustc_entry62_$LT$impl$u20$hashbrown..map..Ha*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$5clear17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*majlis_extend-*(
  .text._RNvXs2_NtCslNYArtu3iFV_5alloc3streNtNtB7_6borrow7ToOwned8to*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXss_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_5LinesNtNtNtNtB*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN104_$LT$core..iter..adapters..cloned..Cloned$LT$I$GT$$u20*
  .text._ZN106_$LT$core..iter..adapters..GenericShunt$LT$I$C$R$GT$$u*
  .text._ZN106_$LT$core..iter..adapters..flatten..Flatten$LT$I$GT$$u*
  .text._ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$*
  .text._ZN10serde_core2de7Visitor18visit_borrowed_str17h* .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h*
  .text._ZN10serde_json3ser18format_escaped_str17h* .text._ZN10serde_json3ser27format_escaped_str_contents17h*
  .text._ZN10serde_json5value5Value3get17h* .text._ZN10serde_json5value5index87_$LT$impl$u20$core..ops..index.*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN117_$LT$indexmap..map..IndexMap$LT$K$C$V$C$S$GT$$u20$as$u*
  .text._ZN118_$LT$alloc..collections..btree..map..IntoValues$LT$K$C* .text._ZN11include_dir3dir3Dir9get_entry17h*
  .text._ZN123_$LT$indexmap..map..IndexMap$LT$K$C$V$C$S$GT$$u20$as$u*
  .text._ZN12serde_saphyr12anchor_store19with_document_scope17h*
  .text._ZN12serde_saphyr13parse_scalars14scalar_is_null17h*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer19visit_*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer22deseri*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer24deseri*
  .text._ZN12serde_saphyr2de12deserializer21with_scalar_redaction17h*
  .text._ZN12serde_saphyr2de12deserializer23is_serde_content_buffer1*
  .text._ZN12serde_saphyr2de17with_deserializer23run_with_document_s*
  .text._ZN12serde_saphyr2de17with_deserializer34enforce_single_docu*
  .text._ZN12serde_saphyr2de17with_deserializer39with_deserializer_f* .text._ZN12serde_saphyr2de3api8from_str17h*
  .text._ZN12serde_saphyr2de6events6Events24alias_reference_location*
  .text._ZN12serde_saphyr2de6events6Events29append_sequence_item_com*
  .text._ZN12serde_saphyr2de6events6Events35take_leading_comments_fo*
  .text._ZN13majlis_extend11agent_files10AgentFiles4list17h*
  .text._ZN13majlis_extend11agent_files10AgentFiles7profile17h*
  .text._ZN13majlis_extend11agent_files10AgentFiles8describe17h* .text._ZN13majlis_extend12front_matter4read17h*
  .text._ZN13majlis_extend12front_matter6scalar17h* .text._ZN13majlis_extend6skills10SkillFiles3new17h*
  .text._ZN13majlis_extend6skills10SkillFiles4find17h* .text._ZN13majlis_extend6skills10SkillFiles6usable17h*
  .text._ZN13majlis_extend6skills5sight5widen17h* .text._ZN13majlis_extend6skills5sight6Skills13for_commander17h*
  .text._ZN13majlis_extend6skills5sight9SkillList7entries17h* .text._ZN13majlis_extend6skills6header12is_good_name17h*
  .text._ZN13majlis_extend6skills6header4flag17h* .text._ZN13majlis_extend6skills6header5ports17h*
  .text._ZN13majlis_extend6skills6header9SkillText5parse17h* .text._ZN13majlis_extend6skills7bundled4file17h*
  .text._ZN13majlis_extend6skills7bundled4text17h* .text._ZN13majlis_extend6skills7collect17h*
  .text._ZN13majlis_extend6skills7entries17h* .text._ZN13majlis_extend7folders9is_inside17h*
  .text._ZN13majlis_extend7profile12is_good_name17h* .text._ZN13majlis_extend7profile4list17h*
  .text._ZN13majlis_extend7profile4read17h* .text._ZN13majlis_extend8packages8Packages3new17h*
  .text._ZN13majlis_extend8packages8Packages4read17h* .text._ZN13majlis_extend8packages8Packages6skills17h*
  .text._ZN13majlis_extend8packages8Packages7enabled17h* .text._ZN13majlis_extend8packages8Packages8programs17h*
  .text._ZN142_$LT$alloc..vec..Vec$LT$T$C$A1$GT$$u20$as$u20$alloc..v*
  .text._ZN15majlis_protocol6skills1_91_$LT$impl$u20$serde_core..de.*
  .text._ZN163_$LT$$LT$serde_saphyr..de..deserializer..YamlDeseriali*
  .text._ZN175_$LT$serde_json..value..de..$LT$impl$u20$serde_core..d*
  .text._ZN186_$LT$majlis_protocol..skills.._..$LT$impl$u20$serde_co*
  .text._ZN189_$LT$$LT$serde_json..map..Map$LT$alloc..string..String*
  .text._ZN191_$LT$majlis_protocol..skills.._..$LT$impl$u20$serde_co* .text._ZN3std2fs14read_to_string17h*
  .text._ZN3std2io5Write9write_all17h* .text._ZN3std3sys12thread_local6native4lazy7destroy17h*
  .text._ZN3std4path4Path4join17h* .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
  .text._ZN4core3ops8function5impls79_$LT$impl$u20$core..ops..functi* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr103drop_in_place$LT$$u5b$indexmap..Bucket$LT$all*
  .text._ZN4core3ptr103drop_in_place$LT$alloc..collections..vec_dequ*
  .text._ZN4core3ptr107drop_in_place$LT$core..option..Option$LT$serd*
  .text._ZN4core3ptr109drop_in_place$LT$alloc..collections..vec_dequ*
  .text._ZN4core3ptr110drop_in_place$LT$core..result..Result$LT$majl*
  .text._ZN4core3ptr116drop_in_place$LT$alloc..vec..Vec$LT$indexmap.*
  .text._ZN4core3ptr116drop_in_place$LT$core..option..Option$LT$$LP$*
  .text._ZN4core3ptr124drop_in_place$LT$$LP$serde_saphyr..de..error.*
  .text._ZN4core3ptr127drop_in_place$LT$alloc..vec..Vec$LT$majlis_ex*
  .text._ZN4core3ptr132drop_in_place$LT$alloc..collections..vec_dequ*
  .text._ZN4core3ptr135drop_in_place$LT$alloc..vec..Vec$LT$core..opt*
  .text._ZN4core3ptr138drop_in_place$LT$$LT$serde_saphyr..de..deseri*
  .text._ZN4core3ptr148drop_in_place$LT$$u5b$alloc..vec..Vec$LT$majl*
  .text._ZN4core3ptr157drop_in_place$LT$core..option..Option$LT$allo*
  .text._ZN4core3ptr159drop_in_place$LT$core..iter..adapters..flatte*
  .text._ZN4core3ptr186drop_in_place$LT$core..result..Result$LT$core*
  .text._ZN4core3ptr392drop_in_place$LT$core..iter..adapters..filter*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$*
  .text._ZN4core3ptr49drop_in_place$LT$serde_saphyr..de..events..Ev$*
  .text._ZN4core3ptr51drop_in_place$LT$serde_saphyr..de..error..Erro*
  .text._ZN4core3ptr52drop_in_place$LT$$u5b$alloc..string..String$u5*
  .text._ZN4core3ptr55drop_in_place$LT$$u5b$serde_json..value..Value*
  .text._ZN4core3ptr56drop_in_place$LT$majlis_extend..skills..entry.*
  .text._ZN4core3ptr57drop_in_place$LT$serde_saphyr..de..key_nodes..*
  .text._ZN4core3ptr58drop_in_place$LT$majlis_protocol..agents..Agen*
  .text._ZN4core3ptr59drop_in_place$LT$$u5b$serde_saphyr..de..events*
  .text._ZN4core3ptr60drop_in_place$LT$$u5b$alloc..borrow..Cow$LT$st*
  .text._ZN4core3ptr60drop_in_place$LT$serde_saphyr..anchor_store..A*
  .text._ZN4core3ptr61drop_in_place$LT$serde_saphyr..de..events..Rec*
  .text._ZN4core3ptr62drop_in_place$LT$$u5b$majlis_extend..packages.*
  .text._ZN4core3ptr62drop_in_place$LT$serde_saphyr..de..live_events*
  .text._ZN4core3ptr64drop_in_place$LT$serde_saphyr..de..key_nodes..*
  .text._ZN4core3ptr64drop_in_place$LT$serde_saphyr..de..live_events*
  .text._ZN4core3ptr65drop_in_place$LT$$u5b$majlis_protocol..agents.*
  .text._ZN4core3ptr65drop_in_place$LT$alloc..vec..Vec$LT$alloc..str*
  .text._ZN4core3ptr66drop_in_place$LT$$u5b$granit_parser..scanner..*
  .text._ZN4core3ptr68drop_in_place$LT$alloc..vec..Vec$LT$serde_json*
  .text._ZN4core3ptr69drop_in_place$LT$serde_saphyr..de..deserialize*
  .text._ZN4core3ptr72drop_in_place$LT$$u5b$serde_saphyr..de..key_no*
  .text._ZN4core3ptr73drop_in_place$LT$alloc..vec..Vec$LT$alloc..bor*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$serde_saph*
  .text._ZN4core3ptr84drop_in_place$LT$core..option..Option$LT$grani*
  .text._ZN4core3ptr87drop_in_place$LT$core..cell..RefCell$LT$serde_*
  .text._ZN4core3ptr88drop_in_place$LT$core..option..Option$LT$serde*
  .text._ZN4core3ptr88drop_in_place$LT$serde_saphyr..anchor_store..w*
  .text._ZN4core3ptr89drop_in_place$LT$core..option..Option$LT$serde*
  .text._ZN4core3ptr93drop_in_place$LT$indexmap..Bucket$LT$alloc..st*
  .text._ZN4core3ptr95drop_in_place$LT$$u5b$alloc..vec..Vec$LT$serde*
  .text._ZN4core3ptr96drop_in_place$LT$core..option..Option$LT$core.*
  .text._ZN4core3ptr97drop_in_place$LT$serde_json..map..Map$LT$alloc*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$11starts_with17h* .text._ZN4core3str21_$LT$impl$u20$str$GT$12strip_prefix17h*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$16trim_end_matches17h*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$18trim_start_matches17h*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$9ends_with17h* .text._ZN4core3str7pattern7Pattern15strip_prefix_of17h*
  .text._ZN4core4hash11BuildHasher8hash_one17h* .text._ZN4core4iter6traits8iterator8Iterator5eq_by17h*
  .text._ZN4core4iter8adapters11try_process17h* .text._ZN4core5slice4sort6shared9smallsort11insert_tail17h*
  .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp..SliceContains$GT$14*
  .text._ZN55_$LT$A$u20$as$u20$core..slice..cmp..SlicePartialOrd$GT$*
  .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$5*
  .text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections5btree3map5entry22Entry$LT$K$C$V$C$A$G*
  .text._ZN5alloc11collections5btree3map5entry28VacantEntry$LT$K$C$V*
  .text._ZN5alloc11collections5btree4node115NodeRef$LT$alloc..collec*
  .text._ZN5alloc11collections5btree4node210Handle$LT$alloc..collect*
  .text._ZN5alloc11collections5btree6search142_$LT$impl$u20$alloc..c*
  .text._ZN5alloc11collections5btree6search91_$LT$impl$u20$alloc..co*
  .text._ZN5alloc11collections5btree8navigate263_$LT$impl$u20$alloc.*
  .text._ZN5alloc11collections5btree8navigate39LazyLeafRange$LT$Borr* .text._ZN5alloc3str17join_generic_copy17h*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$10retain_mut17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_trusted17h*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_desugared17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$7reserve17h*
  .text._ZN5alloc3vec16in_place_collect13needs_realloc17h* .text._ZN5alloc3vec16in_place_collect18from_iter_in_place17h*
  .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C$A$GT$32forget_alloc*
  .text._ZN5alloc5boxed16Box$LT$T$C$A$GT$13new_uninit_in17h*
  .text._ZN5alloc5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$4join17h* .text._ZN5alloc6borrow12Cow$LT$B$GT$10into_owned17h*
  .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$10grow_exact17h*
  .text._ZN61_$LT$$u5b$V$u5d$$u20$as$u20$alloc..slice..Concat$LT$T$G*
  .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u20$as$u20$core..clone*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN69_$LT$smallvec..SmallVec$LT$A$GT$$u20$as$u20$core..ops..*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$alloc..borrow..Cow$LT$B$GT$$u20$as$u20$core..ops..*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN74_$LT$majlis_extend..skills..entry..Place$u20$as$u20$cor*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$A$GT$$u20$as$u20$cor*
  .text._ZN80_$LT$serde_core..de..impls..StringVisitor$u20$as$u20$se*
  .text._ZN80_$LT$serde_json..value..de..KeyClassifier$u20$as$u20$se*
  .text._ZN80_$LT$serde_saphyr..de..key_nodes..KeyFingerprint$u20$as*
  .text._ZN82_$LT$serde_saphyr..anchor_store..AnchorState$u20$as$u20*
  .text._ZN84_$LT$serde_saphyr..de..key_nodes..KeyFingerprint$u20$as*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN86_$LT$serde_json..value..de..EnumDeserializer$u20$as$u20*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$11insert_full17h*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$12get_index_of17h*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$3get17h*
  .text._ZN8indexmap3map4iter112_$LT$impl$u20$core..iter..traits..co*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$12get_index_of17h* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7reserve17h*
  .text._ZN94_$LT$alloc..collections..vec_deque..VecDeque$LT$T$C$A$G*
  .text._ZN94_$LT$serde_saphyr..de..live_events..LiveEvents$u20$as$u*
  .text._ZN97_$LT$serde_saphyr..de..deserializer..YamlDeserializer$u*
  .text._ZN98_$LT$core..iter..adapters..rev..Rev$LT$I$GT$$u20$as$u20*
  .text._ZN99_$LT$alloc..collections..btree..map..BTreeMap$LT$K$C$V$*
  .text._ZN99_$LT$alloc..collections..btree..map..IntoIter$LT$K$C$V$*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$12contains_ke*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9hashbrown3raw13RawTableInner13drop_elements17h* .text._ZN9hashbrown3raw13RawTableInner16drop_inner_table17h*
  .text._ZN9hashbrown3raw13RawTableInner17new_uninitialized17h*
  .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$16with_capacity_in17*
  .text.unlikely._ZN3std3sys12thread_local6native4lazy20Storage$LT$T$C$D$GT$1*
  .text.unlikely._ZN4core3str7pattern13simd_contains28_$u7b$$u7b$closure$u7d$*
)
*majlis_extract-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN14majlis_extract6format6Format7of_name17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h*
)
*majlis_knowledge-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*majlis_link-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT$4recv17h*
  .text._ZN5tokio4sync4mpsc4chan17channel_from_list17h* .text._ZN5tokio4sync4mpsc4chan7channel17h*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$14reclaim_blocks17h* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3pop17h*
  .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$10find_block17h* .text._ZN5tokio4sync4mpsc5block14Block$LT$T$GT$3new17h*
  .text._ZN5tokio4sync4mpsc9unbounded17unbounded_channel17h*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Tx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN84_$LT$tokio..sync..mpsc..chan..Chan$LT$T$C$S$GT$$u20$as$*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$LT$F$GT$$u20$as$u20$*
)
*majlis_local-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN12majlis_local5shelf5Shelf3new17h*
)
*majlis_mcp-*(
  .text._RNvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorNtB5_5Error4kind*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN109_$LT$alloc..vec..extract_if..ExtractIf$LT$T$C$F$C$A$GT* .text._ZN10majlis_mcp3hub3Hub11end_servers17h*
  .text._ZN10majlis_mcp3hub3Hub4read17h* .text._ZN10majlis_mcp3hub3Hub6offers17h*
  .text._ZN10majlis_mcp3hub3Hub7entries17h* .text._ZN10majlis_mcp3hub3Hub7version17h* .text._ZN10majlis_mcp4lock17h*
  .text._ZN10majlis_mcp8registry8Registry3new17h* .text._ZN10majlis_mcp8registry8Registry4read17h*
  .text._ZN3std2fs14read_to_string17h* .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT$4lock17h*
  .text._ZN4core3ptr118drop_in_place$LT$alloc..boxed..Box$LT$dyn$u20*
  .text._ZN4core3ptr138drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$*
  .text._ZN4core3ptr58drop_in_place$LT$$u5b$majlis_mcp..registry..En*
  .text._ZN4core3ptr71drop_in_place$LT$alloc..vec..Vec$LT$majlis_mcp*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12strip_prefix17h*
  .text._ZN5alloc3vec16in_place_collect18from_iter_in_place17h*
  .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C$A$GT$32forget_alloc*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN63_$LT$A$u20$as$u20$core..slice..cmp..SlicePartialEq$LT$B*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$A$GT$$u20$as$u20$cor*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
)
*majlis_net-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN10majlis_net11is_loopback17h*
  .text._ZN10majlis_net6client17h* .text._ZN10majlis_net7builder17h* .text._ZN10majlis_net7host_of17h*
  .text._ZN10majlis_net9parse_url17h* .text._ZN129_$LT$$u5b$core..mem..maybe_uninit..MaybeUninit$LT$T$GT*
  .text._ZN3std4sync4once4Once15call_once_force28_$u7b$$u7b$closure$*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$15try_reserve_one17h*
  .text._ZN7reqwest10async_impl6client13ClientBuilder10user_agent17h*
  .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT$10initialize17h*
)
*majlis_protocol-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsz_NtNtCsgEmfK2I1SDS_4core3str4iterNtB5_15SplitWhitespa* .text._ZN10serde_core2de9MapAccess10next_value17h*
  .text._ZN10serde_json2de10from_trait17h* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN15majlis_protocol3ids5RunId8generate17h* .text._ZN15majlis_protocol4step8ToolCall7subject17h*
  .text._ZN15majlis_protocol4text8one_line17h* .text._ZN15majlis_protocol5terms5Terms5amend17h*
  .text._ZN15majlis_protocol6models6Models3all17h* .text._ZN15majlis_protocol7message4Body5prose17h*
  .text._ZN15majlis_protocol7message4Said10is_summons17h*
  .text._ZN15majlis_protocol9always_on46_$LT$impl$u20$majlis_protoco*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr77drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN5alloc3str17join_generic_copy17h* .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$15try_allocate_in17h*
  .text._ZN66_$LT$majlis_protocol..ids..RunId$u20$as$u20$core..fmt..*
  .text._ZN68_$LT$majlis_protocol..team..Member$u20$as$u20$core..fmt*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R$GT$$u20$as$u20$serd*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$11insert_full17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN98_$LT$$RF$mut$u20$serde_json..de..Deserializer$LT$R$GT$$*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*majlis_providers-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._RNvXsv_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_11StrSearche*
  .text._ZN101_$LT$futures_util..stream..stream..map..Map$LT$St$C$F$*
  .text._ZN101_$LT$majlis_providers..wire..chat..decode..ChatDecoder*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN103_$LT$futures_util..stream..try_stream..MapErr$LT$St$C$*
  .text._ZN104_$LT$core..iter..adapters..cloned..Cloned$LT$I$GT$$u20*
  .text._ZN106_$LT$core..iter..adapters..chain..Chain$LT$A$C$B$GT$$u*
  .text._ZN10majlis_net12read_bounded28_$u7b$$u7b$closure$u7d$$u7d$1*
  .text._ZN10serde_core2de5impls62_$LT$impl$u20$serde_core..de..Dese*
  .text._ZN10serde_core2de5impls87_$LT$impl$u20$serde_core..de..Dese*
  .text._ZN10serde_core2de7Visitor18visit_borrowed_str17h* .text._ZN10serde_core2de9MapAccess10next_value17h*
  .text._ZN10serde_core3ser10Serializer11collect_seq17h* .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h*
  .text._ZN10serde_core3ser5impls62_$LT$impl$u20$serde_core..ser..Se* .text._ZN10serde_json2de10from_slice17h*
  .text._ZN10serde_json2de10from_trait17h* .text._ZN10serde_json2de21Deserializer$LT$R$GT$12parse_number17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$13parse_integer17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$14ignore_integer17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$7end_map17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$7end_seq17h*
  .text._ZN10serde_json3map59Map$LT$alloc..string..String$C$serde_js* .text._ZN10serde_json3ser18format_escaped_str17h*
  .text._ZN10serde_json5value2de82_$LT$impl$u20$serde_core..de..Dese*
  .text._ZN10serde_json5value3ser81_$LT$impl$u20$serde_core..ser..Se*
  .text._ZN10sse_stream6stream6parser6Parser9parse_buf17h*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN112_$LT$alloc..string..String$u20$as$u20$core..iter..trai*
  .text._ZN114_$LT$futures_util..stream..stream..into_future..Stream*
  .text._ZN116_$LT$core..iter..adapters..flatten..FlattenCompat$LT$I*
  .text._ZN123_$LT$indexmap..map..IndexMap$LT$K$C$V$C$S$GT$$u20$as$u*
  .text._ZN12futures_util6stream6stream9StreamExt15poll_next_unpin17*
  .text._ZN133_$LT$indexmap..map..IndexMap$LT$K$C$V1$C$S1$GT$$u20$as*
  .text._ZN16majlis_providers10transcript10Transcript3new17h*
  .text._ZN16majlis_providers10transcript10Transcript4body17h*
  .text._ZN16majlis_providers12growing_body11GrowingBody3new17h*
  .text._ZN16majlis_providers12growing_body11GrowingBody4push17h*
  .text._ZN16majlis_providers12growing_body11GrowingBody6finish17h* .text._ZN16majlis_providers4keys8KeyBoard4note17h*
  .text._ZN16majlis_providers4keys8KeyBoard6worked17h* .text._ZN16majlis_providers4keys8KeyBoard7trouble17h*
  .text._ZN16majlis_providers4wire4chat13function_tool17h*
  .text._ZN16majlis_providers4wire4chat5think9ThinkTags4push17h*
  .text._ZN16majlis_providers4wire4chat6decode11ChatDecoder3end17h*
  .text._ZN16majlis_providers4wire4chat6decode11ChatDecoder9note_cal*
  .text._ZN16majlis_providers4wire4chat6decode5usage17h* .text._ZN16majlis_providers4wire5parse17h*
  .text._ZN16majlis_providers4wire7Outcome14arguments_text17h* .text._ZN16majlis_providers4wire7Outcome2id17h*
  .text._ZN16majlis_providers4wire8set_list17h* .text._ZN16majlis_providers5facts10cache_name17h*
  .text._ZN16majlis_providers5facts7listing5facts17h* .text._ZN16majlis_providers5facts8complete17h*
  .text._ZN16majlis_providers5facts9Directory6recall17h*
  .text._ZN16majlis_providers5facts9Directory9catalogue28_$u7b$$u7b$* .text._ZN16majlis_providers5route5Route3new17h*
  .text._ZN16majlis_providers5route5Route5facts28_$u7b$$u7b$closure$* .text._ZN16majlis_providers5route5Route5spend17h*
  .text._ZN16majlis_providers5route5Route6window28_$u7b$$u7b$closure*
  .text._ZN16majlis_providers6schema14is_well_formed17h* .text._ZN16majlis_providers6schema4Walk4part17h*
  .text._ZN16majlis_providers6schema5adapt17h* .text._ZN16majlis_providers6schema5merge17h*
  .text._ZN16majlis_providers6schema9flattened17h* .text._ZN16majlis_providers7presets6Preset6api_at17h*
  .text._ZN16majlis_providers7presets9preset_at17h* .text._ZN16majlis_providers8endpoint8Endpoint3new17h*
  .text._ZN16majlis_providers8endpoint8Endpoint4json28_$u7b$$u7b$clo*
  .text._ZN16majlis_providers8endpoint8Endpoint5shown17h* .text._ZN16majlis_providers8endpoint8Endpoint7request17h*
  .text._ZN16majlis_providers8endpoint8Endpoint8base_url17h* .text._ZN16majlis_providers8exchange6events17h*
  .text._ZN16majlis_providers8rotation13RotatingModel7sibling17h*
  .text._ZN16majlis_providers8rotation6choice7Chooser4next17h*
  .text._ZN16majlis_providers8rotation8Dialogue3ask28_$u7b$$u7b$clos*
  .text._ZN16majlis_providers8throttle4Lane6passed17h*
  .text._ZN175_$LT$serde_json..value..de..$LT$impl$u20$serde_core..d*
  .text._ZN182_$LT$serde_core..de..impls..$LT$impl$u20$serde_core..d*
  .text._ZN193_$LT$majlis_protocol..models.._..$LT$impl$u20$serde_co*
  .text._ZN193_$LT$majlis_providers..presets.._..$LT$impl$u20$serde_*
  .text._ZN214_$LT$majlis_providers..wire..chat..decode.._..$LT$impl*
  .text._ZN3std4sync4once4Once15call_once_force28_$u7b$$u7b$closure$*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
  .text._ZN4core3ops8function5impls79_$LT$impl$u20$core..ops..functi* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr100drop_in_place$LT$core..option..Option$LT$$LP$*
  .text._ZN4core3ptr100drop_in_place$LT$indexmap..map..IndexMap$LT$a*
  .text._ZN4core3ptr103drop_in_place$LT$$u5b$indexmap..Bucket$LT$all*
  .text._ZN4core3ptr105drop_in_place$LT$core..option..Option$LT$$LP$*
  .text._ZN4core3ptr110drop_in_place$LT$core..option..Option$LT$http*
  .text._ZN4core3ptr114drop_in_place$LT$tower..retry..Retry$LT$reqwe*
  .text._ZN4core3ptr116drop_in_place$LT$alloc..vec..Vec$LT$indexmap.*
  .text._ZN4core3ptr121drop_in_place$LT$core..option..Option$LT$core*
  .text._ZN4core3ptr146drop_in_place$LT$$LT$majlis_providers..rotati*
  .text._ZN4core3ptr147drop_in_place$LT$$LT$majlis_providers..rotati*
  .text._ZN4core3ptr164drop_in_place$LT$core..iter..adapters..flatte*
  .text._ZN4core3ptr187drop_in_place$LT$core..option..Option$LT$core*
  .text._ZN4core3ptr314drop_in_place$LT$tokio..sync..once_cell..Once*
  .text._ZN4core3ptr35drop_in_place$LT$http..uri..Uri$GT$17h*
  .text._ZN4core3ptr400drop_in_place$LT$tokio..time..timeout..Timeou*
  .text._ZN4core3ptr40drop_in_place$LT$toml_edit..key..Key$GT$17h*
  .text._ZN4core3ptr441drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr49drop_in_place$LT$http..header..map..HeaderMap$*
  .text._ZN4core3ptr506drop_in_place$LT$core..result..Result$LT$$LP$*
  .text._ZN4core3ptr516drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr545drop_in_place$LT$$LP$tokio..future..maybe_don*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_providers..presets..Pr*
  .text._ZN4core3ptr55drop_in_place$LT$$u5b$serde_json..value..Value*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_providers..exchange..E*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_providers..rotation..D*
  .text._ZN4core3ptr57drop_in_place$LT$reqwest..async_impl..client..*
  .text._ZN4core3ptr58drop_in_place$LT$majlis_providers..transcript.*
  .text._ZN4core3ptr60drop_in_place$LT$reqwest..async_impl..response*
  .text._ZN4core3ptr62drop_in_place$LT$reqwest..async_impl..client..*
  .text._ZN4core3ptr64drop_in_place$LT$majlis_providers..growing_bod*
  .text._ZN4core3ptr64drop_in_place$LT$reqwest..async_impl..client..*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core3ptr70drop_in_place$LT$majlis_providers..wire..chat.*
  .text._ZN4core3ptr899drop_in_place$LT$http_body_util..stream..Stre*
  .text._ZN4core3ptr91drop_in_place$LT$majlis_providers..exchange..E*
  .text._ZN4core3ptr91drop_in_place$LT$majlis_providers..facts..Dire*
  .text._ZN4core3ptr91drop_in_place$LT$majlis_providers..rotation..D*
  .text._ZN4core3ptr92drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr92drop_in_place$LT$majlis_providers..endpoint..E*
  .text._ZN4core3ptr92drop_in_place$LT$majlis_providers..exchange..E*
  .text._ZN4core3ptr92drop_in_place$LT$majlis_providers..facts..Dire*
  .text._ZN4core3ptr93drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr93drop_in_place$LT$indexmap..Bucket$LT$alloc..st*
  .text._ZN4core3ptr94drop_in_place$LT$tokio..time..timeout..Timeout*
  .text._ZN4core3ptr95drop_in_place$LT$majlis_providers..facts..Dire*
  .text._ZN4core3ptr977drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr98drop_in_place$LT$indexmap..inner..Core$LT$allo*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$18trim_start_matches17h*
  .text._ZN4core3str4iter22SplitInternal$LT$P$GT$4next17h* .text._ZN4core3str4iter22SplitInternal$LT$P$GT$9next_back17h*
  .text._ZN4core3str7pattern14TwoWaySearcher4next17h* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4core4iter6traits8iterator8Iterator4fold17h*
  .text._ZN4core5array40_$LT$impl$u20$$u5b$T$u3b$$u20$N$u5d$$GT$7try* .text._ZN4http6header3map15hash_elem_using17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$11try_append217h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$15try_reserve_one17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$3get17h*
  .text._ZN53_$LT$S$u20$as$u20$futures_core..stream..TryStream$GT$13*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$10retain_mut17h*
  .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C$A$GT$32forget_alloc*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN5tokio4task5spawn5spawn17h* .text._ZN5tokio7runtime4task3raw4poll17h*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C$S$GT$3new17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$4bind17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8complet*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle5spawn17h*
  .text._ZN61_$LT$$u5b$V$u5d$$u20$as$u20$alloc..slice..Concat$LT$T$G*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN72_$LT$majlis_protocol..models..WireFormat$u20$as$u20$cor*
  .text._ZN73_$LT$indexmap..inner..Core$LT$K$C$V$GT$$u20$as$u20$core*
  .text._ZN75_$LT$$u5b$T$u5d$$u20$as$u20$alloc..slice..SpecCloneInto*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN79_$LT$http_body_util..stream..StreamBody$LT$S$GT$$u20$as*
  .text._ZN7reqwest10async_impl6client6Client7request17h* .text._ZN7reqwest10async_impl7request14RequestBuilder4body17h*
  .text._ZN7reqwest10async_impl7request14RequestBuilder6header17h*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R$GT$$u20$as$u20$serd*
  .text._ZN80_$LT$serde_json..de..SeqAccess$LT$R$GT$$u20$as$u20$serd*
  .text._ZN83_$LT$majlis_providers..wire..chat..Chat$u20$as$u20$majl*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN87_$LT$T$u20$as$u20$alloc..slice..$LT$impl$u20$$u5b$T$u5d*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$LT$F$GT$$u20$as$u20$*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$LT$T$GT$$u20$as$u20$*
  .text._ZN88_$LT$serde_json..value..de..KeyClassifier$u20$as$u20$se*
  .text._ZN88_$LT$toml_edit..de..table..TableDeserializer$u20$as$u20*
  .text._ZN88_$LT$toml_edit..de..value..ValueDeserializer$u20$as$u20*
  .text._ZN89_$LT$majlis_providers..rotation..RotatingModel$u20$as$u*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$12get_index_of17h*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$12shift_remove17h*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$3get17h* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$15retain_in_order17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$17shift_remove_full17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7reserve17h*
  .text._ZN8indexmap5inner5entry58_$LT$impl$u20$indexmap..map..entry*
  .text._ZN91_$LT$majlis_providers..rotation..Dialogue$u20$as$u20$ma*
  .text._ZN93_$LT$http_body_util..combinators..map_err..MapErr$LT$B$*
  .text._ZN96_$LT$tokio..future..maybe_done..MaybeDone$LT$Fut$GT$$u2*
  .text._ZN98_$LT$$RF$mut$u20$serde_json..de..Deserializer$LT$R$GT$$*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..sp*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h* .text._ZN9http_body4Body13is_end_stream17h*
  .text._ZN9http_body4Body9size_hint17h* .text._ZN9toml_edit2de8from_str17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*majlis_room-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN100_$LT$futures_util..future..future..fuse..Fuse$LT$Fut$G*
  .text._ZN100_$LT$futures_util..future..join..Join$LT$Fut1$C$Fut2$G*
  .text._ZN100_$LT$unicode_segmentation..grapheme..Graphemes$u20$as$*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN102_$LT$futures_util..future..future..map..Map$LT$Fut$C$F*
  .text._ZN104_$LT$core..iter..adapters..cloned..Cloned$LT$I$GT$$u20*
  .text._ZN106_$LT$core..iter..adapters..chain..Chain$LT$A$C$B$GT$$u*
  .text._ZN107_$LT$futures_util..stream..stream..buffered..Buffered$*
  .text._ZN108_$LT$core..iter..adapters..filter..Filter$LT$I$C$P$GT$*
  .text._ZN10serde_core3ser10Serializer11collect_seq17h* .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h*
  .text._ZN10serde_core3ser5impls62_$LT$impl$u20$serde_core..ser..Se*
  .text._ZN10serde_json3map59Map$LT$alloc..string..String$C$serde_js* .text._ZN10serde_json3ser18format_escaped_str17h*
  .text._ZN10serde_json5value4from117_$LT$impl$u20$core..iter..trait*
  .text._ZN110_$LT$alloc..collections..btree..map..Values$LT$K$C$V$G*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN113_$LT$futures_util..stream..futures_ordered..FuturesOrd*
  .text._ZN116_$LT$core..iter..adapters..flatten..FlattenCompat$LT$I*
  .text._ZN117_$LT$futures_util..stream..futures_unordered..FuturesU*
  .text._ZN119_$LT$tokio_util..sync..cancellation_token..RunUntilCan*
  .text._ZN11majlis_room10unanswered10Unanswered4note17h* .text._ZN11majlis_room3bus3Bus3new17h*
  .text._ZN11majlis_room3bus3Bus5drive28_$u7b$$u7b$closure$u7d$$u7d$* .text._ZN11majlis_room3bus3Bus6launch17h*
  .text._ZN11majlis_room3bus3Bus6run_in17h* .text._ZN11majlis_room3bus3Bus8announce17h*
  .text._ZN11majlis_room3bus3Bus8describe17h* .text._ZN11majlis_room3bus3Bus9subscribe17h*
  .text._ZN11majlis_room3run3Run13call_if_meant17h* .text._ZN11majlis_room3run3Run5state17h*
  .text._ZN11majlis_room3run3Run5write28_$u7b$$u7b$closure$u7d$$u7d$*
  .text._ZN11majlis_room3run3Run6append28_$u7b$$u7b$closure$u7d$$u7d*
  .text._ZN11majlis_room3run3Run6report28_$u7b$$u7b$closure$u7d$$u7d*
  .text._ZN11majlis_room3run3Run8write_as28_$u7b$$u7b$closure$u7d$$u* .text._ZN11majlis_room4crew4Part7may_use17h*
  .text._ZN11majlis_room4crew4Part9principal17h* .text._ZN11majlis_room4seat4Seat13give_up_place17h*
  .text._ZN11majlis_room4seat4Seat3new17h* .text._ZN11majlis_room4seat4Seat4show17h*
  .text._ZN11majlis_room4seat4Seat4take17h* .text._ZN11majlis_room4seat4Seat5agent28_$u7b$$u7b$closure$u7d$$u7*
  .text._ZN11majlis_room4seat4Seat5leave17h* .text._ZN11majlis_room4seat4Seat7deliver17h*
  .text._ZN11majlis_room5marks4Veil4pass17h* .text._ZN11majlis_room5marks4take17h*
  .text._ZN11majlis_room5tally5Tally11terms_after17h* .text._ZN11majlis_room5tally5Tally12is_uncertain17h*
  .text._ZN11majlis_room5tally5Tally13limit_reached17h* .text._ZN11majlis_room5tally5Tally4note17h*
  .text._ZN11majlis_room5tally5Tally6report17h* .text._ZN11majlis_room5title10title_from17h*
  .text._ZN11majlis_room5tools1_80_$LT$impl$u20$schemars..JsonSchema*
  .text._ZN11majlis_room5tools1_81_$LT$impl$u20$schemars..JsonSchema* .text._ZN11majlis_room5tools2of17h*
  .text._ZN11majlis_room6events6Events10is_running17h* .text._ZN11majlis_room6events6Events19is_running_anywhere17h*
  .text._ZN11majlis_room6events6Events4emit17h* .text._ZN11majlis_room6events6Events5begin17h*
  .text._ZN11majlis_room6events6Events9subscribe17h* .text._ZN11majlis_room6events7Running5apply17h*
  .text._ZN11majlis_room6events7Running7live_of17h* .text._ZN11majlis_room6ledger6Ledger4note17h*
  .text._ZN11majlis_room6ledger6Ledger8hand_off17h* .text._ZN11majlis_room6slices41_$LT$impl$u20$majlis_room..run..Sta*
  .text._ZN11majlis_room7address39_$LT$impl$u20$majlis_room..run..Ru*
  .text._ZN12futures_util6stream17futures_unordered27FuturesUnordere*
  .text._ZN12futures_util6stream17futures_unordered4task9waker_ref12*
  .text._ZN12futures_util6stream17futures_unordered4task9waker_ref13*
  .text._ZN12futures_util6stream17futures_unordered4task9waker_ref19*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$14fetch_optional28_$u7b*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$4bind17h*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$7execute28_$u7b$$u7b$cl*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$9fetch_all28_$u7b$$u7b$*
  .text._ZN12majlis_store3sql37_$LT$impl$u20$majlis_store..Store$GT$* .text._ZN12majlis_store3sql6encode17h*
  .text._ZN12majlis_store8messages37_$LT$impl$u20$majlis_store..Stor*
  .text._ZN137_$LT$futures_util..stream..futures_unordered..task..Ta* .text._ZN13majlis_engine4spec8ToolSpec2of17h*
  .text._ZN13majlis_engine5agent5Agent4work28_$u7b$$u7b$closure$u7d$*
  .text._ZN13majlis_engine5agent5Agent7advance28_$u7b$$u7b$closure$u*
  .text._ZN13majlis_engine5agent5Agent7request28_$u7b$$u7b$closure$u*
  .text._ZN13majlis_engine5agent5Agent9run_calls28_$u7b$$u7b$closure*
  .text._ZN13majlis_engine5batch7Toolbox7run_one28_$u7b$$u7b$closure*
  .text._ZN14event_listener1_94_$LT$impl$u20$core..ops..drop..Drop$u*
  .text._ZN14event_listener3sys14Inner$LT$T$GT$6remove17h*
  .text._ZN15crossbeam_queue11array_queue19ArrayQueue$LT$T$GT$12push*
  .text._ZN15crossbeam_queue11array_queue19ArrayQueue$LT$T$GT$3pop17*
  .text._ZN15futures_channel7oneshot15Sender$LT$T$GT$4send17h* .text._ZN15futures_channel7oneshot7channel17h*
  .text._ZN15majlis_protocol4team1_86_$LT$impl$u20$serde_core..ser..*
  .text._ZN15majlis_protocol5terms1_86_$LT$impl$u20$serde_core..ser.*
  .text._ZN15majlis_protocol5usage1_86_$LT$impl$u20$serde_core..ser.*
  .text._ZN15majlis_protocol7message1_87_$LT$impl$u20$serde_core..se*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h* .text._ZN42_$LT$$RF$T$u20$as$u20$core..fmt..Debug$GT$3fmt17h*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
  .text._ZN4core3ops8function5impls79_$LT$impl$u20$core..ops..functi* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr101drop_in_place$LT$sqlx_core..pool..maybe..Mayb*
  .text._ZN4core3ptr104drop_in_place$LT$majlis_room..drive..speak..$*
  .text._ZN4core3ptr109drop_in_place$LT$core..option..Option$LT$allo*
  .text._ZN4core3ptr112drop_in_place$LT$majlis_store..sql..$LT$impl$*
  .text._ZN4core3ptr113drop_in_place$LT$majlis_store..sql..$LT$impl$*
  .text._ZN4core3ptr115drop_in_place$LT$majlis_room..drive..$LT$impl*
  .text._ZN4core3ptr117drop_in_place$LT$majlis_store..messages..$LT$*
  .text._ZN4core3ptr117drop_in_place$LT$sqlx_core..pool..Pool$LT$sql*
  .text._ZN4core3ptr118drop_in_place$LT$majlis_store..messages..$LT$*
  .text._ZN4core3ptr120drop_in_place$LT$flume..async..SendFut$LT$$LP*
  .text._ZN4core3ptr122drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr122drop_in_place$LT$majlis_room..floor..$LT$impl*
  .text._ZN4core3ptr125drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr126drop_in_place$LT$sqlx_core..pool..inner..chec*
  .text._ZN4core3ptr127drop_in_place$LT$tokio..task..join_set..JoinS*
  .text._ZN4core3ptr130drop_in_place$LT$sqlx_core..transaction..Tran*
  .text._ZN4core3ptr131drop_in_place$LT$$LT$majlis_room..seat..Seat$*
  .text._ZN4core3ptr132drop_in_place$LT$$LT$majlis_room..seat..Seat$*
  .text._ZN4core3ptr136drop_in_place$LT$$LT$majlis_room..seat..Seat$*
  .text._ZN4core3ptr136drop_in_place$LT$sqlx_core..pool..inner..Pool*
  .text._ZN4core3ptr137drop_in_place$LT$core..option..Option$LT$$LP$*
  .text._ZN4core3ptr140drop_in_place$LT$core..result..Result$LT$core*
  .text._ZN4core3ptr146drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr151drop_in_place$LT$majlis_store..sql..Query$LT$*
  .text._ZN4core3ptr158drop_in_place$LT$sqlx_core..pool..inner..Pool*
  .text._ZN4core3ptr166drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr167drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr168drop_in_place$LT$majlis_room..drive..contain$*
  .text._ZN4core3ptr178drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr187drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr187drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr192drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr195drop_in_place$LT$tokio..time..timeout..Timeou*
  .text._ZN4core3ptr196drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr213drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr217drop_in_place$LT$sqlx_core..transaction..Tran*
  .text._ZN4core3ptr225drop_in_place$LT$tokio_util..sync..cancellati*
  .text._ZN4core3ptr244drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr253drop_in_place$LT$tokio_util..sync..cancellati*
  .text._ZN4core3ptr266drop_in_place$LT$alloc..boxed..Box$LT$tokio..*
  .text._ZN4core3ptr287drop_in_place$LT$alloc..boxed..Box$LT$tokio..*
  .text._ZN4core3ptr308drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr309drop_in_place$LT$futures_util..stream..future*
  .text._ZN4core3ptr309drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr311drop_in_place$LT$futures_util..future..maybe_*
  .text._ZN4core3ptr43drop_in_place$LT$majlis_store..row..Row$GT$17h*
  .text._ZN4core3ptr44drop_in_place$LT$majlis_room..crew..Part$GT$17*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr46drop_in_place$LT$majlis_room..tally..Trail$GT$*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_engine..agent..Agent$G*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_protocol..room..Live$G*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_protocol..room..Room$G*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_room..events..Events$G*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_core..pool..CloseEvent$G*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_engine..batch..Toolbox*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..event..Event*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..team..Member*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..terms..Terms*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_protocol..message..Sai*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_engine..context..Conte*
  .text._ZN4core3ptr53drop_in_place$LT$majlis_engine..tool..CallCont*
  .text._ZN4core3ptr53drop_in_place$LT$majlis_protocol..event..Activ*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_room..questions..Quest*
  .text._ZN4core3ptr56drop_in_place$LT$schemars..generate..SchemaGen*
  .text._ZN4core3ptr625drop_in_place$LT$futures_util..future..maybe_*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core3ptr75drop_in_place$LT$tokio_util..sync..cancellatio*
  .text._ZN4core3ptr77drop_in_place$LT$majlis_engine..spill..spill..*
  .text._ZN4core3ptr77drop_in_place$LT$majlis_room..run..Run..post..*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_room..run..Run..append*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_room..run..Run..report*
  .text._ZN4core3ptr80drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr80drop_in_place$LT$majlis_room..seat..Seat..agen*
  .text._ZN4core3ptr81drop_in_place$LT$majlis_room..run..Run..write_*
  .text._ZN4core3ptr82drop_in_place$LT$majlis_engine..agent..Agent..*
  .text._ZN4core3ptr83drop_in_place$LT$majlis_engine..agent..Agent..*
  .text._ZN4core3ptr83drop_in_place$LT$majlis_room..bus..Services..s*
  .text._ZN4core3ptr83drop_in_place$LT$std..sync..poison..mutex..Mut*
  .text._ZN4core3ptr84drop_in_place$LT$majlis_engine..batch..Toolbox*
  .text._ZN4core3ptr84drop_in_place$LT$majlis_store..messages..touch*
  .text._ZN4core3ptr85drop_in_place$LT$majlis_room..tools..Offered$L*
  .text._ZN4core3ptr86drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr86drop_in_place$LT$majlis_engine..agent..Agent..*
  .text._ZN4core3ptr87drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr88drop_in_place$LT$majlis_engine..agent..Agent..*
  .text._ZN4core3ptr88drop_in_place$LT$majlis_engine..batch..Toolbox*
  .text._ZN4core3ptr89drop_in_place$LT$majlis_room..seat..Seat..wait*
  .text._ZN4core3ptr94drop_in_place$LT$majlis_engine..agent..Agent..*
  .text._ZN4core3ptr96drop_in_place$LT$majlis_room..tasks..Giver..co*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4core4hash5impls52_$LT$impl$u20$core..hash..Hash$u20$for$* .text._ZN4core4iter8adapters11try_process17h*
  .text._ZN50_$LT$T$u20$as$u20$core..convert..Into$LT$U$GT$$GT$4into*
  .text._ZN52_$LT$Q$u20$as$u20$hashbrown..Equivalent$LT$K$GT$$GT$10e*
  .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp..SliceContains$GT$14*
  .text._ZN56_$LT$T$u20$as$u20$futures_util..fns..FnMut1$LT$A$GT$$GT*
  .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$6*
  .text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections5btree3map5entry28VacantEntry$LT$K$C$V*
  .text._ZN5alloc11collections5btree3map5entry30OccupiedEntry$LT$K$C*
  .text._ZN5alloc11collections5btree6remove259_$LT$impl$u20$alloc..c*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$17extend_from_slice17h* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain17h*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain28_$u7b$$u7b$closure$u*
  .text._ZN5alloc3vec16in_place_collect18from_iter_in_place17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5flume15Shared$LT$T$GT$4send17h* .text._ZN5tokio4sync4mpsc4chan15Tx$LT$T$C$S$GT$4send17h*
  .text._ZN5tokio4sync4mpsc4chan7channel17h* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3pop17h*
  .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$4lock28_$u7b$$u7b$closur*
  .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$7acquire28_$u7b$$u7b$clo* .text._ZN5tokio4task5spawn5spawn17h*
  .text._ZN5tokio4task8join_set16JoinSet$LT$T$GT$14poll_join_next17h*
  .text._ZN5tokio4util12sharded_list19ShardGuard$LT$L$GT$4push17h*
  .text._ZN5tokio4util17idle_notified_set16drop_entry_waker17h*
  .text._ZN5tokio4util17idle_notified_set17clone_entry_waker17h*
  .text._ZN5tokio4util17idle_notified_set17wake_entry_by_ref17h*
  .text._ZN5tokio4util17idle_notified_set18ListEntry$LT$T$GT$11wake_*
  .text._ZN5tokio4util17idle_notified_set24IdleNotifiedSet$LT$T$GT$1*
  .text._ZN5tokio4util17idle_notified_set24IdleNotifiedSet$LT$T$GT$5*
  .text._ZN5tokio4util17idle_notified_set29EntryInOneOfTheLists$LT$T*
  .text._ZN5tokio7runtime4task3raw15try_read_output17h* .text._ZN5tokio7runtime4task3raw17drop_abort_handle17h*
  .text._ZN5tokio7runtime4task3raw21drop_join_handle_slow17h* .text._ZN5tokio7runtime4task3raw4poll17h*
  .text._ZN5tokio7runtime4task3raw7dealloc17h* .text._ZN5tokio7runtime4task3raw8schedule17h*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C$S$GT$3new17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$9set_stage17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$10bind_inner*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$15try_re*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$21drop_j*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8complet*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle5spawn17h*
  .text._ZN61_$LT$$u5b$V$u5d$$u20$as$u20$alloc..slice..Concat$LT$T$G*
  .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u20$as$u20$core..fmt..*
  .text._ZN66_$LT$majlis_protocol..room..Live$u20$as$u20$core..clone*
  .text._ZN66_$LT$majlis_protocol..room..Room$u20$as$u20$core..clone*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$as$u20$flume..signal*
  .text._ZN68_$LT$majlis_protocol..team..Member$u20$as$u20$core..clo*
  .text._ZN68_$LT$majlis_protocol..terms..Terms$u20$as$u20$core..clo*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN71_$LT$majlis_engine..tool..CallContext$u20$as$u20$core..*
  .text._ZN71_$LT$majlis_protocol..event..Activity$u20$as$u20$core..*
  .text._ZN72_$LT$core..pin..Pin$LT$P$GT$$u20$as$u20$core..future..f*
  .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..op*
  .text._ZN75_$LT$majlis_room..seat..Seat$u20$as$u20$majlis_engine..*
  .text._ZN79_$LT$alloc..vec..drain..Drain$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..fu*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN79_$LT$tracing_core..field..DisplayValue$LT$T$GT$$u20$as$*
  .text._ZN81_$LT$alloc..vec..splice..Splice$LT$I$C$A$GT$$u20$as$u20*
  .text._ZN82_$LT$majlis_room..tools..Offered$LT$T$GT$$u20$as$u20$ma*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Tx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN85_$LT$futures_channel..oneshot..Receiver$LT$T$GT$$u20$as*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$LT$F$GT$$u20$as$u20$*
  .text._ZN87_$LT$sqlx_core..transaction..Transaction$LT$DB$GT$$u20$*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$LT$T$GT$$u20$as$u20$*
  .text._ZN87_$LT$tracing_core..field..DebugValue$LT$T$GT$$u20$as$u2*
  .text._ZN89_$LT$tracing_core..field..DisplayValue$LT$T$GT$$u20$as$*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13insert_unique17h* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7reserve17h*
  .text._ZN8indexmap5inner5entry58_$LT$impl$u20$indexmap..map..entry*
  .text._ZN8schemars8_private36insert_metadata_property_if_nonempty1*
  .text._ZN8schemars8generate15SchemaGenerator13subschema_for17h*
  .text._ZN8schemars8generate15SchemaGenerator20into_root_schema_for*
  .text._ZN91_$LT$serde_json..ser..Compound$LT$W$C$F$GT$$u20$as$u20$*
  .text._ZN92_$LT$futures_channel..oneshot..Receiver$LT$T$GT$$u20$as*
  .text._ZN95_$LT$sqlx_core..pool..connection..PoolConnection$LT$DB$*
  .text._ZN96_$LT$tokio..runtime..task..join..JoinHandle$LT$T$GT$$u2*
  .text._ZN97_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$alloc..vec*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..sp*
  .text._ZN98_$LT$tokio..util..idle_notified_set..IdleNotifiedSet$LT*
  .text._ZN99_$LT$alloc..collections..btree..map..BTreeMap$LT$K$C$V$*
  .text._ZN9hashbrown11rustc_entry62_$LT$impl$u20$hashbrown..map..Ha*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6remove17h*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9sqlx_core11transaction21Transaction$LT$DB$GT$5begin28_$u*
  .text._ZN9sqlx_core4pool10CloseEvent8do_until28_$u7b$$u7b$closure$*
  .text._ZN9sqlx_core4pool10connection24PoolConnection$LT$DB$GT$14re*
  .text._ZN9sqlx_core4pool10connection64Floating$LT$DB$C$sqlx_core..*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$7release17h*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$8pop_idle17h*
  .text._ZN9sqlx_core4sync14AsyncSemaphore7acquire28_$u7b$$u7b$closu*
  .text.unlikely._ZN14event_listener14Event$LT$T$GT$6listen17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*majlis_store-*(
  .text._RNvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorNtB5_5Error4kind* .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN100_$LT$futures_util..future..future..fuse..Fuse$LT$Fut$G*
  .text._ZN100_$LT$serde..private..de..content..TagOrContentVisitor$*
  .text._ZN101_$LT$serde..private..de..content..EnumDeserializer$LT$*
  .text._ZN102_$LT$futures_util..future..future..map..Map$LT$Fut$C$F*
  .text._ZN102_$LT$pin_project_lite..__private..UnsafeDropInPlaceGua*
  .text._ZN102_$LT$serde..private..de..content..TaggedContentVisitor*
  .text._ZN102_$LT$sqlx_core..ext..async_stream..TryAsyncStream$LT$T*
  .text._ZN106_$LT$serde..private..de..content..ContentDeserializer$*
  .text._ZN10serde_core2de12Deserializer24__deserialize_content_v117*
  .text._ZN10serde_core2de5impls61_$LT$impl$u20$serde_core..de..Dese* .text._ZN10serde_json2de10from_trait17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$12parse_number17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$13parse_integer17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$7end_map17h*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT$7end_seq17h*
  .text._ZN110_$LT$futures_util..future..try_future..TryFlattenStrea*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN111_$LT$majlis_store..sql..On$u20$as$u20$core..convert..F*
  .text._ZN11sqlx_sqlite10connection8executor113_$LT$impl$u20$sqlx_c*
  .text._ZN120_$LT$futures_util..stream..try_stream..try_collect..Tr*
  .text._ZN125_$LT$majlis_store..sql..Value$u20$as$u20$core..convert* .text._ZN12majlis_store3now17h*
  .text._ZN12majlis_store3row3Row3get17h* .text._ZN12majlis_store3sql9Statement4rows17h*
  .text._ZN12majlis_store3sql9Statement4rows28_$u7b$$u7b$closure$u7d* .text._ZN12majlis_store3sql9Statement7changes17h*
  .text._ZN12majlis_store3sql9Statement7changes28_$u7b$$u7b$closure$*
  .text._ZN12majlis_store4team37_$LT$impl$u20$majlis_store..Store$GT* .text._ZN12majlis_store5cache9FileCache3get17h*
  .text._ZN12majlis_store5cache9FileCache3new17h* .text._ZN12majlis_store5files18create_private_dir17h*
  .text._ZN12majlis_store5files8FileLock4open17h* .text._ZN12majlis_store5files8FileLock4wait17h*
  .text._ZN12majlis_store5files8FileLock8try_take17h* .text._ZN12majlis_store5rooms6record17h*
  .text._ZN12majlis_store5today17h* .text._ZN12majlis_store5usage4sums17h* .text._ZN12majlis_store5vault5Vault3get17h*
  .text._ZN12majlis_store5vault5Vault3new17h* .text._ZN12majlis_store5vault5Vault4read17h*
  .text._ZN12majlis_store8database8migrator17h* .text._ZN12majlis_store8messages10decode_all17h*
  .text._ZN12majlis_store8messages6decode17h* .text._ZN12majlis_store8settings12SettingsFile3new17h*
  .text._ZN12majlis_store8settings12SettingsFile4load17h* .text._ZN12majlis_store8settings12SettingsFile4read17h*
  .text._ZN131_$LT$futures_util..stream..try_stream..try_filter_map.*
  .text._ZN14event_listener1_94_$LT$impl$u20$core..ops..drop..Drop$u*
  .text._ZN15crossbeam_queue11array_queue19ArrayQueue$LT$T$GT$12push*
  .text._ZN15crossbeam_queue11array_queue19ArrayQueue$LT$T$GT$3pop17* .text._ZN15futures_channel7oneshot7channel17h*
  .text._ZN15majlis_protocol4team1_87_$LT$impl$u20$serde_core..de..D*
  .text._ZN15majlis_protocol7message1_88_$LT$impl$u20$serde_core..de*
  .text._ZN178_$LT$futures_util..future..try_future..try_flatten..Tr*
  .text._ZN180_$LT$majlis_protocol..team.._..$LT$impl$u20$serde_core*
  .text._ZN182_$LT$serde_core..de..impls..$LT$impl$u20$serde_core..d*
  .text._ZN185_$LT$majlis_protocol..team.._..$LT$impl$u20$serde_core*
  .text._ZN186_$LT$majlis_protocol..terms.._..$LT$impl$u20$serde_cor*
  .text._ZN189_$LT$majlis_protocol..message.._..$LT$impl$u20$serde_c*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT$7type_id17h*
  .text._ZN47_$LT$i64$u20$as$u20$majlis_store..row..Cell$GT$4read17h*
  .text._ZN4core3ptr101drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr117drop_in_place$LT$sqlx_core..pool..Pool$LT$sql*
  .text._ZN4core3ptr120drop_in_place$LT$flume..async..SendFut$LT$$LP*
  .text._ZN4core3ptr126drop_in_place$LT$sqlx_core..pool..inner..chec*
  .text._ZN4core3ptr136drop_in_place$LT$sqlx_core..pool..inner..Pool*
  .text._ZN4core3ptr146drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr158drop_in_place$LT$sqlx_core..pool..inner..Pool*
  .text._ZN4core3ptr169drop_in_place$LT$sqlx_core..ext..async_stream*
  .text._ZN4core3ptr187drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr191drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr195drop_in_place$LT$tokio..time..timeout..Timeou*
  .text._ZN4core3ptr213drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr216drop_in_place$LT$core..option..Option$LT$core*
  .text._ZN4core3ptr222drop_in_place$LT$sqlx_core..query..Query$LT$s*
  .text._ZN4core3ptr244drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr287drop_in_place$LT$alloc..boxed..Box$LT$tokio..*
  .text._ZN4core3ptr350drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr361drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr390drop_in_place$LT$tracing..instrument..Instrum*
  .text._ZN4core3ptr40drop_in_place$LT$tracing..span..Span$GT$17h*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr42drop_in_place$LT$toml_edit..item..Item$GT$17h*
  .text._ZN4core3ptr433drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr46drop_in_place$LT$flume..async..AsyncSignal$GT$*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_core..pool..CloseEvent$G*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_sqlite..row..SqliteRow$G*
  .text._ZN4core3ptr58drop_in_place$LT$serde_core..private..content.*
  .text._ZN4core3ptr625drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core3ptr836drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr87drop_in_place$LT$alloc..vec..into_iter..IntoIt*
  .text._ZN4core3ptr87drop_in_place$LT$majlis_store..sql..Statement.*
  .text._ZN4core3ptr920drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN50_$LT$u32$u20$as$u20$majlis_store..row..FromRow$GT$8from*
  .text._ZN51_$LT$$RF$str$u20$as$u20$majlis_store..row..Cell$GT$4rea*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$8trun*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h* .text._ZN5flume13Chan$LT$T$GT$12pull_pending17h*
  .text._ZN5flume13Chan$LT$T$GT$28try_wake_receiver_if_pending17h* .text._ZN5flume15Shared$LT$T$GT$14disconnect_all17h*
  .text._ZN5flume15Shared$LT$T$GT$4recv17h* .text._ZN5flume15Shared$LT$T$GT$4send17h*
  .text._ZN5flume5async16RecvFut$LT$T$GT$10reset_hook17h* .text._ZN5flume7bounded17h*
  .text._ZN5serde7private2de7content24MapDeserializer$LT$E$GT$3end17* .text._ZN5tokio7runtime4task3raw4poll17h*
  .text._ZN5tokio7runtime4task3raw7dealloc17h* .text._ZN5tokio7runtime4task3raw8schedule17h*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C$S$GT$3new17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$9set_stage17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$10bind_inner*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8complet*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle5spawn17h*
  .text._ZN65_$LT$alloc..string..String$u20$as$u20$majlis_store..row*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$as$u20$flume..signal*
  .text._ZN71_$LT$majlis_store..files..FileLock$u20$as$u20$core..ops*
  .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..op*
  .text._ZN73_$LT$core..option..Option$LT$T$GT$$u20$as$u20$majlis_st*
  .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..fu*
  .text._ZN79_$LT$majlis_store..sql..Value$u20$as$u20$core..convert.*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R$GT$$u20$as$u20$serd*
  .text._ZN80_$LT$serde_json..de..SeqAccess$LT$R$GT$$u20$as$u20$serd*
  .text._ZN85_$LT$futures_channel..oneshot..Receiver$LT$T$GT$$u20$as*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN86_$LT$core..marker..PhantomData$LT$T$GT$$u20$as$u20$serd*
  .text._ZN87_$LT$serde..private..de..content..ContentVisitor$u20$as*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$LT$T$GT$$u20$as$u20$*
  .text._ZN89_$LT$serde_json..de..UnitVariantAccess$LT$R$GT$$u20$as$*
  .text._ZN91_$LT$sqlx_sqlite..arguments..SqliteArguments$u20$as$u20*
  .text._ZN91_$LT$tracing..instrument..Instrumented$LT$T$GT$$u20$as$*
  .text._ZN95_$LT$sqlx_core..pool..connection..PoolConnection$LT$DB$*
  .text._ZN97_$LT$majlis_store..sql..Value$u20$as$u20$core..convert.*
  .text._ZN98_$LT$$RF$mut$u20$serde_json..de..Deserializer$LT$R$GT$$*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..sp*
  .text._ZN99_$LT$serde..private..de..content..SeqDeserializer$LT$E$*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h* .text._ZN9sqlx_core2rt5spawn17h*
  .text._ZN9sqlx_core3row3Row7try_get17h* .text._ZN9sqlx_core4pool10CloseEvent8do_until28_$u7b$$u7b$closure$*
  .text._ZN9sqlx_core4pool10connection24PoolConnection$LT$DB$GT$14re*
  .text._ZN9sqlx_core4pool10connection64Floating$LT$DB$C$sqlx_core..*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$7release17h*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$8pop_idle17h*
  .text._ZN9sqlx_core4pool8executor95_$LT$impl$u20$sqlx_core..execut*
  .text._ZN9sqlx_core4sync14AsyncSemaphore7acquire28_$u7b$$u7b$closu*
  .text._ZN9sqlx_core5query80Query$LT$DB$C$$LT$DB$u20$as$u20$sqlx_co* .text._ZN9sqlx_core8executor8Executor7execute17h*
  .text._ZN9sqlx_core8executor8Executor9fetch_all17h* .text.unlikely._ZN14event_listener14Event$LT$T$GT$6listen17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*majlis_sync-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*majlis_tools-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN106_$LT$core..iter..adapters..GenericShunt$LT$I$C$R$GT$$u*
  .text._ZN10serde_core3ser10Serializer11collect_seq17h*
  .text._ZN10serde_json5value3ser81_$LT$impl$u20$serde_core..ser..Se* .text._ZN10serde_json5value8to_value17h*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN114_$LT$core..iter..adapters..flatten..FlatMap$LT$I$C$U$C*
  .text._ZN12majlis_tools10connectors14ConnectorTools3new17h* .text._ZN12majlis_tools10connectors9resources4tool17h*
  .text._ZN12majlis_tools10draw_chart1_86_$LT$impl$u20$schemars..Jso*
  .text._ZN12majlis_tools10edit_cells1_86_$LT$impl$u20$schemars..Jso*
  .text._ZN12majlis_tools10grep_files1_86_$LT$impl$u20$schemars..Jso*
  .text._ZN12majlis_tools10write_file1_86_$LT$impl$u20$schemars..Jso* .text._ZN12majlis_tools11is_optional17h*
  .text._ZN12majlis_tools12search_files1_90_$LT$impl$u20$schemars..J*
  .text._ZN12majlis_tools14write_document1_94_$LT$impl$u20$schemars.*
  .text._ZN12majlis_tools4bash1_75_$LT$impl$u20$schemars..JsonSchema* .text._ZN12majlis_tools4desk4Desk3new17h*
  .text._ZN12majlis_tools4desk4Desk5noted17h* .text._ZN12majlis_tools4desk4Desk6redact17h*
  .text._ZN12majlis_tools4desk5Files4note17h* .text._ZN12majlis_tools4gate4Gate3new17h*
  .text._ZN12majlis_tools6checks6Checks2at17h* .text._ZN12majlis_tools6checks6Checks7prepare17h*
  .text._ZN12majlis_tools6office6Office12with_painter17h* .text._ZN12majlis_tools6office6Office12with_secrets17h*
  .text._ZN12majlis_tools6office6Office3new17h* .text._ZN12majlis_tools6paging4page17h*
  .text._ZN12majlis_tools6recall1_79_$LT$impl$u20$schemars..JsonSche* .text._ZN12majlis_tools6skills4line17h*
  .text._ZN12majlis_tools6skills8Skillset3new17h* .text._ZN12majlis_tools6skills8Skillset4loan17h*
  .text._ZN12majlis_tools6skills8Skillset6offers17h* .text._ZN12majlis_tools6skills8Skillset8named_in17h*
  .text._ZN12majlis_tools6skills9run_skill1_92_$LT$impl$u20$schemars*
  .text._ZN12majlis_tools6skills9use_skill1_92_$LT$impl$u20$schemars*
  .text._ZN12majlis_tools7give_up1_80_$LT$impl$u20$schemars..JsonSch*
  .text._ZN12majlis_tools8stop_job1_82_$LT$impl$u20$schemars..JsonSc*
  .text._ZN12majlis_tools9edit_file1_84_$LT$impl$u20$schemars..JsonS*
  .text._ZN12majlis_tools9read_file1_84_$LT$impl$u20$schemars..JsonS*
  .text._ZN12majlis_tools9stat_file1_84_$LT$impl$u20$schemars..JsonS*
  .text._ZN13majlis_extend6skills5entry14Entry$LT$T$GT$5parse17h*
  .text._ZN15majlis_protocol5forms1_87_$LT$impl$u20$serde_core..ser.*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
  .text._ZN4core3ptr110drop_in_place$LT$std..sync..once_lock..OnceLo*
  .text._ZN4core3ptr174drop_in_place$LT$core..iter..adapters..map..M*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr49drop_in_place$LT$majlis_undo..snapshot..Doing$*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_undo..history..History*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_tools..skills..Skillse*
  .text._ZN4core3ptr55drop_in_place$LT$majlis_tools..knowledge..Know*
  .text._ZN4core3ptr56drop_in_place$LT$majlis_extend..skills..entry.*
  .text._ZN4core3ptr78drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr80drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr82drop_in_place$LT$core..option..Option$LT$majli* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4core4iter8adapters11try_process17h* .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$6*
  .text._ZN5alloc11collections5btree3map5entry28VacantEntry$LT$K$C$V*
  .text._ZN5alloc11collections5btree3map5entry30OccupiedEntry$LT$K$C*
  .text._ZN5alloc11collections5btree4node210Handle$LT$alloc..collect*
  .text._ZN5alloc11collections5btree6remove259_$LT$impl$u20$alloc..c*
  .text._ZN5alloc11collections5btree6remove269_$LT$impl$u20$alloc..c*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u20$as$u20$core..fmt..*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$as$u20$flume..signal*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN71_$LT$majlis_engine..tool..CallContext$u20$as$u20$core..*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN83_$LT$tokio..sync..once_cell..OnceCell$LT$T$GT$$u20$as$u*
  .text._ZN86_$LT$serde_json..value..ser..SerializeMap$u20$as$u20$se*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$3get17h* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN8schemars17json_schema_impls9sequences75_$LT$impl$u20$sch*
  .text._ZN8schemars8_private30MaybeSerializeWrapper$LT$T$GT$14maybe*
  .text._ZN8schemars8_private36insert_metadata_property_if_nonempty1*
  .text._ZN8schemars8generate15SchemaGenerator13subschema_for17h*
  .text._ZN91_$LT$schemars..schema..ser..OrderedKeywordWrapper$u20$a*
  .text._ZN92_$LT$majlis_tools..connectors..ConnectorTools$u20$as$u2*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..sp*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9hashbrown3raw13RawTableInner22fallible_with_capacity17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*majlis_triggers-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN100_$LT$futures_util..future..future..fuse..Fuse$LT$Fut$G*
  .text._ZN102_$LT$futures_util..future..future..map..Map$LT$Fut$C$F*
  .text._ZN102_$LT$pin_project_lite..__private..UnsafeDropInPlaceGua*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN109_$LT$alloc..collections..vec_deque..iter..Iter$LT$T$GT*
  .text._ZN10serde_core3ser10Serializer11collect_seq17h* .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h*
  .text._ZN110_$LT$futures_util..future..try_future..TryFlattenStrea*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN118_$LT$$u5b$core..mem..maybe_uninit..MaybeUninit$LT$T$GT* .text._ZN11majlis_room3bus4lock17h*
  .text._ZN11sqlx_sqlite10connection6worker18rendezvous_oneshot7chan*
  .text._ZN11sqlx_sqlite10connection8executor113_$LT$impl$u20$sqlx_c*
  .text._ZN120_$LT$futures_util..stream..try_stream..try_collect..Tr*
  .text._ZN12futures_util6stream10try_stream11try_collect24TryCollec*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$4bind17h* .text._ZN12majlis_store3sql5query17h*
  .text._ZN12majlis_store3sql6encode17h* .text._ZN12majlis_store8messages4kind17h*
  .text._ZN131_$LT$futures_util..stream..try_stream..try_filter_map.*
  .text._ZN14event_listener3sys48_$LT$impl$u20$event_listener..Inner*
  .text._ZN15crossbeam_queue11array_queue19ArrayQueue$LT$T$GT$12push*
  .text._ZN15crossbeam_queue11array_queue19ArrayQueue$LT$T$GT$3pop17*
  .text._ZN15futures_channel7oneshot14Inner$LT$T$GT$4recv17h*
  .text._ZN15futures_channel7oneshot14Inner$LT$T$GT$4send17h*
  .text._ZN15futures_channel7oneshot14Inner$LT$T$GT$7drop_rx17h*
  .text._ZN15futures_channel7oneshot14Inner$LT$T$GT$7drop_tx17h*
  .text._ZN15futures_channel7oneshot15Sender$LT$T$GT$4send17h* .text._ZN15futures_channel7oneshot7channel17h*
  .text._ZN15majlis_protocol3ids1_84_$LT$impl$u20$serde_core..ser..S*
  .text._ZN15majlis_protocol4step1_86_$LT$impl$u20$serde_core..ser..*
  .text._ZN15majlis_protocol4step1_88_$LT$impl$u20$serde_core..ser..*
  .text._ZN15majlis_protocol4step1_90_$LT$impl$u20$serde_core..ser..*
  .text._ZN15majlis_protocol4step1_94_$LT$impl$u20$serde_core..ser..*
  .text._ZN15majlis_protocol4team1_86_$LT$impl$u20$serde_core..ser..*
  .text._ZN15majlis_protocol5terms1_86_$LT$impl$u20$serde_core..ser.*
  .text._ZN15majlis_protocol5usage1_86_$LT$impl$u20$serde_core..ser.*
  .text._ZN15majlis_protocol6report1_91_$LT$impl$u20$serde_core..ser*
  .text._ZN15majlis_protocol6report1_92_$LT$impl$u20$serde_core..ser*
  .text._ZN15majlis_protocol7message1_87_$LT$impl$u20$serde_core..se*
  .text._ZN15majlis_protocol7message1_88_$LT$impl$u20$serde_core..se*
  .text._ZN15majlis_triggers7service43_$LT$impl$u20$majlis_triggers.* .text._ZN15majlis_triggers7wording10local_time17h*
  .text._ZN15majlis_triggers8AlwaysOn3new17h* .text._ZN15majlis_triggers8AlwaysOn8settings17h*
  .text._ZN178_$LT$futures_util..future..try_future..try_flatten..Tr*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT$7type_id17h* .text._ZN3std3env6var_os17h*
  .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT$4lock17h* .text._ZN3std6thread7builder7Builder15spawn_unchecked17h*
  .text._ZN3std6thread9lifecycle15spawn_unchecked17h*
  .text._ZN4core3ops8function6FnOnce40call_once$u7b$$u7b$vtable.shim*
  .text._ZN4core3ptr100drop_in_place$LT$sqlx_core..pool..inner..Decr*
  .text._ZN4core3ptr106drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr107drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr109drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr110drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr120drop_in_place$LT$flume..async..SendFut$LT$$LP*
  .text._ZN4core3ptr124drop_in_place$LT$std..sync..poison..mutex..Mu*
  .text._ZN4core3ptr126drop_in_place$LT$sqlx_core..pool..inner..chec*
  .text._ZN4core3ptr127drop_in_place$LT$event_listener..sys..$LT$imp*
  .text._ZN4core3ptr129drop_in_place$LT$sqlx_core..pool..inner..Pool*
  .text._ZN4core3ptr136drop_in_place$LT$sqlx_core..pool..inner..Pool*
  .text._ZN4core3ptr144drop_in_place$LT$flume..async..OwnedOrRef$LT$*
  .text._ZN4core3ptr146drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr150drop_in_place$LT$core..option..Option$LT$flum*
  .text._ZN4core3ptr166drop_in_place$LT$futures_channel..oneshot..Re*
  .text._ZN4core3ptr169drop_in_place$LT$$LT$sqlx_sqlite..transaction*
  .text._ZN4core3ptr184drop_in_place$LT$futures_channel..oneshot..Re*
  .text._ZN4core3ptr187drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr194drop_in_place$LT$flume..Receiver$LT$core..res*
  .text._ZN4core3ptr196drop_in_place$LT$hashbrown..scopeguard..Scope*
  .text._ZN4core3ptr199drop_in_place$LT$sqlx_sqlite..options..connec*
  .text._ZN4core3ptr213drop_in_place$LT$sqlx_core..pool..connection.*
  .text._ZN4core3ptr217drop_in_place$LT$sqlx_core..transaction..Tran*
  .text._ZN4core3ptr236drop_in_place$LT$tokio..time..timeout..Timeou*
  .text._ZN4core3ptr244drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr251drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr256drop_in_place$LT$$u5b$alloc..sync..Arc$LT$flu*
  .text._ZN4core3ptr258drop_in_place$LT$sqlx_core..rt..timeout$LT$sq*
  .text._ZN4core3ptr287drop_in_place$LT$alloc..boxed..Box$LT$tokio..*
  .text._ZN4core3ptr308drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr361drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr433drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..vec..Vec$LT$u8$GT$$GT$*
  .text._ZN4core3ptr46drop_in_place$LT$flume..async..AsyncSignal$GT$*
  .text._ZN4core3ptr46drop_in_place$LT$tokio..time..sleep..Sleep$GT$*
  .text._ZN4core3ptr48drop_in_place$LT$jiff..fmt..strtime..Display$G*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_core..pool..CloseEvent$G*
  .text._ZN4core3ptr49drop_in_place$LT$jiff..tz..timezone..TimeZone$*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_protocol..team..Member*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_protocol..models..Mode*
  .text._ZN4core3ptr53drop_in_place$LT$$u5b$majlis_store..row..Row$u*
  .text._ZN4core3ptr53drop_in_place$LT$majlis_protocol..event..Envel*
  .text._ZN4core3ptr54drop_in_place$LT$tokio..runtime..scheduler..Ha*
  .text._ZN4core3ptr56drop_in_place$LT$majlis_protocol..settings..Se*
  .text._ZN4core3ptr56drop_in_place$LT$tokio..runtime..task..core..T*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_store..settings..Setti*
  .text._ZN4core3ptr58drop_in_place$LT$tokio..sync..batch_semaphore.*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_protocol..devices..Lin*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_protocol..skills..Skil*
  .text._ZN4core3ptr625drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr63drop_in_place$LT$tokio..sync..watch..Sender$LT*
  .text._ZN4core3ptr65drop_in_place$LT$alloc..vec..Vec$LT$alloc..str*
  .text._ZN4core3ptr65drop_in_place$LT$majlis_protocol..always_on..A*
  .text._ZN4core3ptr69drop_in_place$LT$futures_channel..oneshot..Sen*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core3ptr71drop_in_place$LT$futures_channel..oneshot..Rec*
  .text._ZN4core3ptr74drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr75drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr76drop_in_place$LT$tokio_util..sync..cancellatio*
  .text._ZN4core3ptr82drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr836drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr84drop_in_place$LT$$u5b$$LP$alloc..string..Strin*
  .text._ZN4core3ptr84drop_in_place$LT$alloc..vec..Vec$LT$majlis_pro*
  .text._ZN4core3ptr87drop_in_place$LT$core..option..Option$LT$majli*
  .text._ZN4core3ptr94drop_in_place$LT$core..option..Option$LT$event*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12strip_prefix17h* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4core4iter8adapters11try_process17h* .text._ZN53_$LT$S$u20$as$u20$futures_core..stream..TryStream$GT$13*
  .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp..SliceContains$GT$14*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$10ret*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$12sli*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$13pus*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$8trun*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$9pop_*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_desugared17h*
  .text._ZN5alloc3vec16in_place_collect18from_iter_in_place17h*
  .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C$A$GT$32forget_alloc*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h* .text._ZN5flume13Chan$LT$T$GT$12pull_pending17h*
  .text._ZN5flume13Chan$LT$T$GT$28try_wake_receiver_if_pending17h* .text._ZN5flume15Shared$LT$T$GT$14disconnect_all17h*
  .text._ZN5flume15Shared$LT$T$GT$4recv17h* .text._ZN5flume15Shared$LT$T$GT$4send17h*
  .text._ZN5flume17Hook$LT$T$C$S$GT$4lock17h* .text._ZN5flume17Hook$LT$T$C$S$GT$9fire_send17h*
  .text._ZN5flume5async16RecvFut$LT$T$GT$10poll_inner17h* .text._ZN5flume5async16RecvFut$LT$T$GT$10reset_hook17h*
  .text._ZN5flume5async16SendFut$LT$T$GT$10reset_hook17h* .text._ZN5flume7bounded17h*
  .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT$4recv17h*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$14reclaim_blocks17h* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3pop17h*
  .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$3new17h* .text._ZN5tokio4sync5watch15Sender$LT$T$GT$3new17h*
  .text._ZN5tokio4sync5watch7channel17h* .text._ZN5tokio4time7timeout7timeout17h*
  .text._ZN5tokio7runtime4task3raw4poll17h* .text._ZN5tokio7runtime4task4core17Cell$LT$T$C$S$GT$3new17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C$S$GT$9set_stage17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$4bind17h* .text._ZN5tokio7runtime4task7harness11poll_future17h*
  .text._ZN5tokio7runtime4task7harness12catch_unwind17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$10poll_i*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8complet*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle5spawn17h* .text._ZN5tokio7runtime9scheduler6Handle5spawn17h*
  .text._ZN66_$LT$flume..Receiver$LT$T$GT$$u20$as$u20$core..ops..dro*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$as$u20$flume..signal*
  .text._ZN68_$LT$alloc..sync..Arc$LT$T$GT$$u20$as$u20$core..default*
  .text._ZN68_$LT$majlis_protocol..team..Member$u20$as$u20$core..clo*
  .text._ZN68_$LT$majlis_room..tally..Tally$u20$as$u20$core..default*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN72_$LT$core..pin..Pin$LT$P$GT$$u20$as$u20$core..future..f*
  .text._ZN72_$LT$flume..async..RecvFut$LT$T$GT$$u20$as$u20$core..op*
  .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..op*
  .text._ZN74_$LT$alloc..sync..Arc$LT$T$GT$$u20$as$u20$core..convert*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$A$GT$$u20$as$u20$cor*
  .text._ZN77_$LT$tokio..sync..mutex..Mutex$LT$T$GT$$u20$as$u20$core*
  .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..fu*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN81_$LT$tokio..sync..mutex..MutexGuard$LT$T$GT$$u20$as$u20*
  .text._ZN82_$LT$flume..async..RecvStream$LT$T$GT$$u20$as$u20$futur*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN83_$LT$tokio..sync..mutex..Mutex$LT$T$GT$$u20$as$u20$core*
  .text._ZN85_$LT$futures_channel..oneshot..Receiver$LT$T$GT$$u20$as*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN86_$LT$tokio..sync..mutex..OwnedMutexGuard$LT$T$GT$$u20$a*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$LT$F$GT$$u20$as$u20$*
  .text._ZN87_$LT$sqlx_core..transaction..Transaction$LT$DB$GT$$u20$*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$LT$T$GT$$u20$as$u20$*
  .text._ZN92_$LT$futures_channel..oneshot..Receiver$LT$T$GT$$u20$as*
  .text._ZN94_$LT$serde..private..ser..TaggedSerializer$LT$S$GT$$u20*
  .text._ZN95_$LT$sqlx_core..pool..connection..PoolConnection$LT$DB$*
  .text._ZN9hashbrown11rustc_entry62_$LT$impl$u20$hashbrown..map..Ha*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6retain17h*
  .text._ZN9hashbrown3raw13RawTableInner16drop_inner_table17h*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14insert_no_grow17h*
  .text._ZN9sqlx_core11transaction21Transaction$LT$DB$GT$5begin17h*
  .text._ZN9sqlx_core11transaction21Transaction$LT$DB$GT$5begin28_$u* .text._ZN9sqlx_core2rt5spawn17h*
  .text._ZN9sqlx_core3row3Row7try_get17h* .text._ZN9sqlx_core4pool10CloseEvent8do_until28_$u7b$$u7b$closure$*
  .text._ZN9sqlx_core4pool10connection14Live$LT$DB$GT$9into_idle17h*
  .text._ZN9sqlx_core4pool10connection24PoolConnection$LT$DB$GT$14re*
  .text._ZN9sqlx_core4pool10connection64Floating$LT$DB$C$sqlx_core..*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$18try_increment*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$7release17h*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$8pop_idle17h*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$DB$GT$9is_closed17h*
  .text._ZN9sqlx_core4pool5inner28DecrementSizeGuard$LT$DB$GT$11from*
  .text._ZN9sqlx_core4pool5inner28DecrementSizeGuard$LT$DB$GT$14rele*
  .text._ZN9sqlx_core4sync14AsyncSemaphore7acquire28_$u7b$$u7b$closu*
  .text._ZN9sqlx_core8executor8Executor12execute_many17h* .text._ZN9sqlx_core8executor8Executor7execute17h*
  .text.unlikely._ZN14event_listener14Event$LT$T$GT$6listen17h*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*majlis_typeset-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
)
*majlis_undo-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s* .text._ZN11majlis_undo7Archive10run_folder17h*
  .text._ZN11majlis_undo7Archive3new17h* .text._ZN11majlis_undo7history1_86_$LT$impl$u20$serde_core..de..De*
  .text._ZN11majlis_undo7history38_$LT$impl$u20$majlis_undo..Archive* .text._ZN11majlis_undo7history3net17h*
  .text._ZN11majlis_undo7history7History3net17h* .text._ZN11majlis_undo7history7History4open17h*
  .text._ZN11majlis_undo7records4read17h* .text._ZN11majlis_undo7tracker38_$LT$impl$u20$majlis_undo..Archive*
  .text._ZN11majlis_undo7tracker7Tracker6finish17h* .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr88drop_in_place$LT$alloc..vec..into_iter..IntoIt*
  .text._ZN9hashbrown3raw13RawTableInner22fallible_with_capacity17h*
)
*majlis_workspace-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN102_$LT$core..iter..adapters..map..Map$LT$I$C$F$GT$$u20$a*
  .text._ZN106_$LT$core..iter..adapters..chain..Chain$LT$A$C$B$GT$$u*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s*
  .text._ZN114_$LT$core..iter..adapters..flatten..FlatMap$LT$I$C$U$C*
  .text._ZN14encoding_rs_io24DecodeReaderBytesBuilder5build17h*
  .text._ZN14encoding_rs_io30DecodeReaderBytes$LT$R$C$B$GT$4fill17h* .text._ZN15majlis_protocol7problem7Problem4file17h*
  .text._ZN16majlis_documents4text6reader17h* .text._ZN16majlis_workspace4read4page17h*
  .text._ZN16majlis_workspace4read51_$LT$impl$u20$majlis_workspace..* .text._ZN16majlis_workspace5paths11expand_home17h*
  .text._ZN16majlis_workspace5paths9Workspace12resolve_with17h*
  .text._ZN16majlis_workspace5paths9Workspace13with_packages17h* .text._ZN16majlis_workspace5paths9Workspace3new17h*
  .text._ZN16majlis_workspace5paths9Workspace4show17h* .text._ZN16majlis_workspace5paths9Workspace7base_of17h*
  .text._ZN16majlis_workspace5paths9Workspace7resolve17h* .text._ZN16majlis_workspace5paths9Workspace8writable17h*
  .text._ZN16majlis_workspace5paths9Workspace9is_hidden17h* .text._ZN16majlis_workspace5paths9real_path17h*
  .text._ZN16majlis_workspace5shell6keeper7nursery16serve_if_nursery*
  .text._ZN16majlis_workspace6places11credentials17h* .text._ZN16majlis_workspace6places12check_folder17h*
  .text._ZN16majlis_workspace6places4home17h* .text._ZN16majlis_workspace6places9forbidden17h*
  .text._ZN16majlis_workspace7listing51_$LT$impl$u20$majlis_workspac*
  .text._ZN16majlis_workspace7reading51_$LT$impl$u20$majlis_workspac*
  .text._ZN16majlis_workspace9documents5child15serve_if_reader17h* .text._ZN16majlis_workspace9documents6Reader3new17h*
  .text._ZN3std2io19default_read_to_end16small_probe_read17h* .text._ZN3std2io19default_read_to_end17h*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr719drop_in_place$LT$core..iter..adapters..flatte*
  .text._ZN74_$LT$encoding_rs_io..util..BomPeeker$LT$R$GT$$u20$as$u2*
  .text._ZN80_$LT$encoding_rs_io..DecodeReaderBytes$LT$R$C$B$GT$$u20*
  .text._ZN89_$LT$alloc..string..String$u20$as$u20$core..iter..trait*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*measure_time-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*memchr-*(
  .text._ZN6memchr4arch6x86_644avx26memchr3Two13find_raw_avx217h*
  .text._ZN6memchr4arch6x86_644avx26memchr3Two8find_raw17h* .text._ZN6memchr4arch6x86_646memchr11memchr2_raw6detect17h*
  .text._ZN6memchr4arch6x86_646memchr11memchr2_raw9find_avx217h*
)
*mio-*(
  .text._ZN3mio3net3tcp6stream9TcpStream10local_addr17h* .text._ZN3mio3net3tcp6stream9TcpStream10take_error17h*
  .text._ZN3mio3net3tcp6stream9TcpStream11set_nodelay17h* .text._ZN3mio3net3tcp6stream9TcpStream9peer_addr17h*
  .text._ZN3mio3net3uds6stream10UnixStream4pair17h* .text._ZN3mio3sys4unix5waker5Waker4wake17h*
  .text._ZN3mio4poll4Poll3new17h* .text._ZN3mio4poll4Poll4poll17h* .text._ZN3mio4poll8Registry9try_clone17h*
  .text._ZN3mio5event6events6Events13with_capacity17h* .text._ZN3mio5waker5Waker3new17h*
  .text._ZN3mio5waker5Waker4wake17h* .text._ZN70_$LT$$RF$mio..net..tcp..stream..TcpStream$u20$as$u20$st*
  .text._ZN71_$LT$$RF$mio..net..tcp..stream..TcpStream$u20$as$u20$st*
  .text._ZN71_$LT$mio..net..udp..UdpSocket$u20$as$u20$mio..event..so*
  .text._ZN75_$LT$mio..sys..unix..pipe..Sender$u20$as$u20$mio..event*
  .text._ZN80_$LT$mio..net..tcp..stream..TcpStream$u20$as$u20$std..o*
)
*moxcms-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
)
*notify-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*num_cpus-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
)
*oauth2-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h*
)
*pdfrum-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*pdfrum_common-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*pdfrum_doc-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*pdfrum_font-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*pdfrum_parser-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h*
)
*percent_encoding-*(
  .text._ZN16percent_encoding127_$LT$impl$u20$core..convert..From$LT*
  .text._ZN16percent_encoding13PercentDecode11decode_utf817h*
  .text._ZN90_$LT$percent_encoding..PercentEncode$u20$as$u20$core..i*
)
*png-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*poly1305-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv*
)
*polyval-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv*
)
*regex-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*regex_automata-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*regex_syntax-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*reqwest-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6randomNtB5_13DefaultHash*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN100_$LT$hyper..proto..h1..dispatch..Client$LT$B$GT$$u20$a*
  .text._ZN100_$LT$hyper_util..client..legacy..lazy..Lazy$LT$F$C$R$G*
  .text._ZN101_$LT$hyper_util..service..oneshot..Oneshot$LT$S$C$Req$*
  .text._ZN102_$LT$futures_util..future..future..map..Map$LT$Fut$C$F*
  .text._ZN104_$LT$hyper_util..client..legacy..pool..Checkout$LT$T$C*
  .text._ZN107_$LT$tower_http..decompression..future..ResponseFuture*
  .text._ZN108_$LT$tower..retry..future..ResponseFuture$LT$P$C$S$C$R*
  .text._ZN109_$LT$alloc..collections..vec_deque..iter..Iter$LT$T$GT*
  .text._ZN109_$LT$hyper_rustls..connector..HttpsConnector$LT$H$GT$$*
  .text._ZN10hyper_util6client6legacy4exec4Exec7execute17h*
  .text._ZN10hyper_util6client6legacy4pool17Pool$LT$T$C$K$GT$10conne*
  .text._ZN10hyper_util6client6legacy4pool17Pool$LT$T$C$K$GT$3new17h*
  .text._ZN10hyper_util6client6legacy4pool17Pool$LT$T$C$K$GT$5reuse1*
  .text._ZN10hyper_util6client6legacy4pool17Pool$LT$T$C$K$GT$6pooled*
  .text._ZN10hyper_util6client6legacy4pool21IdleTask$LT$T$C$K$GT$3ru*
  .text._ZN10hyper_util6client6legacy4pool22PoolInner$LT$T$C$K$GT$3p*
  .text._ZN10hyper_util6client6legacy6client19Client$LT$C$C$B$GT$10c*
  .text._ZN10hyper_util6client6legacy6client19Client$LT$C$C$B$GT$12s*
  .text._ZN10hyper_util6client6legacy6client7Builder5build17h*
  .text._ZN10hyper_util6client6legacy7connect4http22HttpConnector$LT*
  .text._ZN113_$LT$hyper_rustls..connector..HttpsConnector$LT$T$GT$$*
  .text._ZN115_$LT$hyper_rustls..stream..MaybeHttpsStream$LT$T$GT$$u*
  .text._ZN115_$LT$tower_http..follow_redirect..ResponseFuture$LT$S$*
  .text._ZN121_$LT$hyper..client..conn..http1..upgrades..Upgradeable*
  .text._ZN123_$LT$futures_util..fns..MapOkFn$LT$F$GT$$u20$as$u20$fu*
  .text._ZN130_$LT$hyper_util..client..legacy..connect..http..HttpCo*
  .text._ZN137_$LT$hyper_util..client..legacy..client..Client$LT$C$C*
  .text._ZN144_$LT$tower_http..follow_redirect..FollowRedirect$LT$S$*
  .text._ZN146_$LT$tower_http..decompression..service..Decompression*
  .text._ZN153_$LT$reqwest..async_impl..client..HyperService$u20$as$* .text._ZN15futures_channel7oneshot7channel17h*
  .text._ZN165_$LT$reqwest..redirect..TowerRedirectPolicy$u20$as$u20*
  .text._ZN178_$LT$futures_util..future..try_future..try_flatten..Tr*
  .text._ZN200_$LT$reqwest..retry..Policy$u20$as$u20$tower..retry..p*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT$7type_id17h*
  .text._ZN42_$LT$$RF$T$u20$as$u20$core..fmt..Debug$GT$3fmt17h*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
  .text._ZN48_$LT$T$u20$as$u20$http..extensions..AnyClone$GT$10as_an*
  .text._ZN48_$LT$T$u20$as$u20$http..extensions..AnyClone$GT$6as_any*
  .text._ZN4core3ptr100drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr110drop_in_place$LT$hyper_util..service..oneshot*
  .text._ZN4core3ptr110drop_in_place$LT$reqwest..connect..ConnectorS*
  .text._ZN4core3ptr115drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr121drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr123drop_in_place$LT$core..option..Option$LT$core*
  .text._ZN4core3ptr1262drop_in_place$LT$futures_util..future..try_f*
  .text._ZN4core3ptr127drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr130drop_in_place$LT$tokio..time..timeout..Timeou*
  .text._ZN4core3ptr132drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr139drop_in_place$LT$hyper_rustls..stream..MaybeH*
  .text._ZN4core3ptr147drop_in_place$LT$tokio..time..timeout..Timeou*
  .text._ZN4core3ptr156drop_in_place$LT$$u5b$futures_channel..onesho*
  .text._ZN4core3ptr161drop_in_place$LT$core..pin..Pin$LT$alloc..box*
  .text._ZN4core3ptr166drop_in_place$LT$hyper_rustls..connector..Htt*
  .text._ZN4core3ptr173drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr175drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr175drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr1764drop_in_place$LT$hyper_util..client..legacy.*
  .text._ZN4core3ptr179drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr181drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr189drop_in_place$LT$hyper..client..dispatch..Cal*
  .text._ZN4core3ptr189drop_in_place$LT$hyper..client..dispatch..Rec*
  .text._ZN4core3ptr202drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr208drop_in_place$LT$$LT$reqwest..async_impl..cli*
  .text._ZN4core3ptr210drop_in_place$LT$reqwest..connect..with_timeo*
  .text._ZN4core3ptr218drop_in_place$LT$$LT$hyper_util..client..lega*
  .text._ZN4core3ptr224drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr226drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr255drop_in_place$LT$core..option..Option$LT$toki*
  .text._ZN4core3ptr257drop_in_place$LT$tokio..sync..oneshot..Sender*
  .text._ZN4core3ptr260drop_in_place$LT$hyper_util..client..legacy..*
  .text._ZN4core3ptr265drop_in_place$LT$$LT$hyper_rustls..connector.*
  .text._ZN4core3ptr277drop_in_place$LT$tokio..runtime..task..core..*
  .text._ZN4core3ptr304drop_in_place$LT$http_body_util..combinators.*
  .text._ZN4core3ptr318drop_in_place$LT$futures_util..future..either*
  .text._ZN4core3ptr35drop_in_place$LT$http..uri..Uri$GT$17h*
  .text._ZN4core3ptr363drop_in_place$LT$http_body_util..combinators.*
  .text._ZN4core3ptr388drop_in_place$LT$http_body_util..combinators.*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..error..Error$GT$17h*
  .text._ZN4core3ptr43drop_in_place$LT$reqwest..retry..Policy$GT$17h*
  .text._ZN4core3ptr44drop_in_place$LT$reqwest..connect..Inner$GT$17*
  .text._ZN4core3ptr48drop_in_place$LT$reqwest..connect..Connector$G*
  .text._ZN4core3ptr49drop_in_place$LT$http..header..map..HeaderMap$*
  .text._ZN4core3ptr50drop_in_place$LT$hyper..proto..h1..conn..State*
  .text._ZN4core3ptr52drop_in_place$LT$hyper..body..incoming..Incomi*
  .text._ZN4core3ptr54drop_in_place$LT$hyper..proto..h1..encode..Enc*
  .text._ZN4core3ptr55drop_in_place$LT$reqwest..connect..ConnectorSe*
  .text._ZN4core3ptr60drop_in_place$LT$tower_http..follow_redirect..*
  .text._ZN4core3ptr63drop_in_place$LT$core..option..Option$LT$http.*
  .text._ZN4core3ptr64drop_in_place$LT$hyper..proto..h1..dispatch..S*
  .text._ZN4core3ptr64drop_in_place$LT$hyper_util..client..legacy..c*
  .text._ZN4core3ptr67drop_in_place$LT$tokio..runtime..io..registrat*
  .text._ZN4core3ptr68drop_in_place$LT$core..option..Option$LT$hyper*
  .text._ZN4core3ptr69drop_in_place$LT$alloc..vec..Vec$LT$alloc..vec*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core3ptr725drop_in_place$LT$futures_util..future..future*
  .text._ZN4core3ptr76drop_in_place$LT$tokio..sync..oneshot..Sender$*
  .text._ZN4core3ptr88drop_in_place$LT$$LP$http..uri..scheme..Scheme*
  .text._ZN4core3ptr93drop_in_place$LT$core..pin..Pin$LT$alloc..boxe* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN4http10extensions10Extensions18get_or_insert_with17h* .text._ZN4http10extensions10Extensions6insert17h*
  .text._ZN4http10extensions10Extensions6remove17h* .text._ZN4http6header3map14Entry$LT$T$GT$14or_insert_with17h*
  .text._ZN4http6header3map15hash_elem_using17h* .text._ZN4http6header3map18HeaderMap$LT$T$GT$10try_entry217h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$11try_insert217h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$15try_reserve_one17h*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$17try_with_capacity17*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$20try_insert_phase_tw*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$3get17h* .text._ZN4http6header3map18HeaderMap$LT$T$GT$4find17h*
  .text._ZN53_$LT$http..uri..Uri$u20$as$u20$core..clone..Clone$GT$5c*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$4grow*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$6reta*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$8make_mut17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9downgrade17h*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$15try_allocate_in17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN5hyper5proto2h12io17WriteBuf$LT$B$GT$10can_buffer17h*
  .text._ZN5hyper5proto2h12io17WriteBuf$LT$B$GT$6buffer17h*
  .text._ZN5hyper5proto2h12io21Buffered$LT$T$C$B$GT$10poll_flush17h*
  .text._ZN5hyper5proto2h12io21Buffered$LT$T$C$B$GT$17poll_read_from*
  .text._ZN5hyper5proto2h12io21Buffered$LT$T$C$B$GT$3new17h*
  .text._ZN5hyper5proto2h12io21Buffered$LT$T$C$B$GT$5parse17h*
  .text._ZN5hyper5proto2h14conn21Conn$LT$I$C$B$C$T$GT$10write_body17*
  .text._ZN5hyper5proto2h14conn21Conn$LT$I$C$B$C$T$GT$10write_head17*
  .text._ZN5hyper5proto2h14conn21Conn$LT$I$C$B$C$T$GT$12maybe_notify*
  .text._ZN5hyper5proto2h14conn21Conn$LT$I$C$B$C$T$GT$14poll_read_bo*
  .text._ZN5hyper5proto2h14conn21Conn$LT$I$C$B$C$T$GT$14poll_read_he*
  .text._ZN5hyper5proto2h14conn21Conn$LT$I$C$B$C$T$GT$20poll_read_ke*
  .text._ZN5hyper5proto2h14conn5State14try_keep_alive17h* .text._ZN5hyper5proto2h16decode7Decoder6decode17h*
  .text._ZN5hyper5proto2h18dispatch32Dispatcher$LT$D$C$Bs$C$I$C$T$GT*
  .text._ZN5hyper5proto43MessageHead$LT$http..status..StatusCode$GT$*
  .text._ZN5hyper6client8dispatch19Sender$LT$T$C$U$GT$8try_send17h*
  .text._ZN5hyper6client8dispatch21Callback$LT$T$C$U$GT$13poll_cance*
  .text._ZN5hyper6client8dispatch21Callback$LT$T$C$U$GT$4send17h*
  .text._ZN5hyper6client8dispatch21Receiver$LT$T$C$U$GT$9poll_recv17* .text._ZN5hyper6client8dispatch7channel17h*
  .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT$4recv17h* .text._ZN5tokio4sync4mpsc4chan7channel17h*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3pop17h* .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$10find_block17h*
  .text._ZN5tokio4sync4mpsc9unbounded24UnboundedSender$LT$T$GT$4send*
  .text._ZN5tokio4sync7oneshot15Sender$LT$T$GT$4send17h* .text._ZN5tokio4task5spawn5spawn17h*
  .text._ZN5tokio7runtime2io6driver6Handle17deregister_source17h* .text._ZN5tokio7runtime4task3raw4poll17h*
  .text._ZN5tokio7runtime4task3raw8schedule17h* .text._ZN5tokio7runtime4task3raw8shutdown17h*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C$S$GT$3new17h* .text._ZN5tokio7runtime4task7harness11cancel_task17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$4poll17h*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8complet*
  .text._ZN5tokio7runtime4task7harness20Harness$LT$T$C$S$GT$8shutdow*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle5spawn17h*
  .text._ZN61_$LT$url..Url$u20$as$u20$reqwest..into_url..IntoUrlSeal*
  .text._ZN62_$LT$http..uri..scheme..Scheme$u20$as$u20$core..hash..H*
  .text._ZN66_$LT$reqwest..connect..Connector$u20$as$u20$core..clone*
  .text._ZN66_$LT$reqwest..redirect..PolicyKind$u20$as$u20$core..fmt*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text._ZN67_$LT$reqwest..async_impl..body..Body$u20$as$u20$http_bo*
  .text._ZN69_$LT$http..uri..port..Port$LT$T$GT$$u20$as$u20$core..fm*
  .text._ZN6rustls6client7builder130_$LT$impl$u20$rustls..builder..C*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN72_$LT$core..pin..Pin$LT$P$GT$$u20$as$u20$core..future..f*
  .text._ZN73_$LT$reqwest..connect..ConnectorService$u20$as$u20$core*
  .text._ZN76_$LT$http..header..map..HeaderMap$LT$T$GT$$u20$as$u20$c*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$C$A$GT$$u20$as$u20$c*
  .text._ZN79_$LT$hyper_util..rt..tokio..TokioIo$LT$T$GT$$u20$as$u20* .text._ZN7reqwest10async_impl4body8response17h*
  .text._ZN7reqwest10async_impl6client13ClientBuilder3new17h*
  .text._ZN7reqwest10async_impl6client13ClientBuilder5build10user_ag*
  .text._ZN7reqwest10async_impl6client13ClientBuilder5build17h*
  .text._ZN7reqwest10async_impl6client13ClientBuilder8no_proxy17h*
  .text._ZN7reqwest10async_impl6client13ClientBuilder8redirect17h*
  .text._ZN7reqwest10async_impl6client6Client15execute_request17h*
  .text._ZN7reqwest10async_impl6client6Client7builder17h* .text._ZN7reqwest10async_impl7request14RequestBuilder3new17h*
  .text._ZN7reqwest10async_impl7request14RequestBuilder4send17h*
  .text._ZN7reqwest10async_impl7request14RequestBuilder7timeout17h*
  .text._ZN7reqwest10async_impl8response8Response12bytes_stream17h*
  .text._ZN7reqwest10async_impl8response8Response3new17h* .text._ZN7reqwest3tls12rustls_store17h*
  .text._ZN7reqwest5retry7Builder11into_policy17h* .text._ZN7reqwest5retry8classify10Classifier8classify17h*
  .text._ZN7reqwest7connect12with_timeout28_$u7b$$u7b$closure$u7d$$u*
  .text._ZN7reqwest7connect16ConnectorBuilder14new_rustls_tls17h* .text._ZN7reqwest7connect16ConnectorBuilder5build17h*
  .text._ZN7reqwest7connect16ConnectorService24connect_with_maybe_pr* .text._ZN7reqwest7connect7verbose7Wrapper4wrap17h*
  .text._ZN7reqwest8into_url7try_uri17h* .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT$T$C$S$GT$$u20$as$u2*
  .text._ZN85_$LT$reqwest..async_impl..client..Pending$u20$as$u20$co*
  .text._ZN87_$LT$hyper_rustls..stream..MaybeHttpsStream$LT$T$GT$$u2*
  .text._ZN87_$LT$hyper_util..client..legacy..exec..Exec$u20$as$u20$*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$LT$T$GT$$u20$as$u20$*
  .text._ZN88_$LT$hyper..client..dispatch..Callback$LT$T$C$U$GT$$u20*
  .text._ZN88_$LT$hyper_rustls..stream..MaybeHttpsStream$LT$T$GT$$u2*
  .text._ZN88_$LT$reqwest..async_impl..body..TotalTimeoutBody$LT$B$G*
  .text._ZN88_$LT$tokio..sync..oneshot..Receiver$LT$T$GT$$u20$as$u20*
  .text._ZN90_$LT$tower..retry..Retry$LT$P$C$S$GT$$u20$as$u20$tower_*
  .text._ZN91_$LT$hyper..proto..h1..encode..EncodedBuf$LT$B$GT$$u20$*
  .text._ZN92_$LT$reqwest..async_impl..client..PendingRequest$u20$as*
  .text._ZN93_$LT$http_body_util..combinators..map_err..MapErr$LT$B$*
  .text._ZN93_$LT$hyper..proto..h1..io..Buffered$LT$T$C$B$GT$$u20$as*
  .text._ZN94_$LT$alloc..collections..vec_deque..VecDeque$LT$T$C$A$G*
  .text._ZN94_$LT$hyper_util..client..legacy..client..Client$LT$C$C$*
  .text._ZN95_$LT$hyper_util..client..legacy..pool..Pooled$LT$T$C$K$*
  .text._ZN95_$LT$tower_http..decompression..body..DecompressionBody*
  .text._ZN97_$LT$futures_util..future..future..Map$LT$Fut$C$F$GT$$u*
  .text._ZN97_$LT$hyper_util..client..legacy..pool..Checkout$LT$T$C$*
  .text._ZN97_$LT$hyper_util..rt..tokio..executor..TokioExecutor$u20*
  .text._ZN98_$LT$futures_util..future..either..Either$LT$A$C$B$GT$$*
  .text._ZN98_$LT$futures_util..future..select..Select$LT$A$C$B$GT$$*
  .text._ZN99_$LT$hyper_util..client..legacy..pool..Connecting$LT$T$*
  .text._ZN99_$LT$reqwest..connect..ConnectorService$u20$as$u20$towe*
  .text._ZN9hashbrown11rustc_entry62_$LT$impl$u20$hashbrown..map..Ha*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6remove17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*resolv_conf-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
)
*rmcp-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT$4lock17h*
  .text._ZN4core3ptr173drop_in_place$LT$tokio..util..sharded_list..S* .text._ZN4core5slice5index5range17h*
  .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$5*
  .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$6*
  .text._ZN5alloc11collections5btree3map5entry28VacantEntry$LT$K$C$V*
  .text._ZN5alloc11collections5btree3map5entry30OccupiedEntry$LT$K$C*
  .text._ZN5alloc11collections5btree4node115NodeRef$LT$alloc..collec*
  .text._ZN5alloc11collections5btree4node125NodeRef$LT$alloc..collec*
  .text._ZN5alloc11collections5btree6remove259_$LT$impl$u20$alloc..c*
  .text._ZN5alloc11collections5btree6remove269_$LT$impl$u20$alloc..c*
  .text._ZN5alloc11collections5btree6search142_$LT$impl$u20$alloc..c*
  .text._ZN5alloc11collections5btree6search91_$LT$impl$u20$alloc..co*
  .text._ZN5alloc5boxed16Box$LT$T$C$A$GT$13new_uninit_in17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$11free_blocks17h*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$14reclaim_blocks17h* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3pop17h*
  .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$10find_block17h* .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$5close17h*
  .text._ZN5tokio4sync4mpsc5block14Block$LT$T$GT$3new17h*
  .text._ZN5tokio4util11linked_list19LinkedList$LT$L$GT$10push_front*
  .text._ZN5tokio4util12sharded_list19ShardGuard$LT$L$GT$4push17h* .text._ZN5tokio7runtime4task3raw8schedule17h*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$LT$S$GT$10bind_inner*
  .text._ZN77_$LT$tokio..runtime..task..Task$LT$S$GT$$u20$as$u20$cor*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$LT$F$GT$$u20$as$u20$*
  .text._ZN89_$LT$tokio..runtime..task..join..JoinHandle$LT$T$GT$$u2*
)
*roxmltree-*(
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
)
*rten-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
)
*rten_shape_inference-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*rustc_demangle-*(
  .text._RNvXs1i_NtCsgEmfK2I1SDS_4core3fmtReNtB6_7Display3fmtCsgY6Mt*
)
*rustix-*(
  .text._ZN6rustix2fs5statx6compat10statx_init17h*
)
*rustls-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN6rustls13limited_cache25LimitedCache$LT$K$C$V$GT$3new17h*
  .text._ZN6rustls4msgs5enums10NamedGroup22key_exchange_algorithm17h*
  .text._ZN6rustls6client11client_conn12ClientConfig21builder_with_p*
  .text._ZN6rustls6client7builder140_$LT$impl$u20$rustls..builder..C*
  .text._ZN6rustls6crypto14CryptoProvider11get_default17h* .text._ZN6rustls6crypto14CryptoProvider4fips17h*
  .text._ZN6rustls6crypto9aws_lc_rs16default_provider17h*
  .text._ZN82_$LT$rustls..client..client_conn..Resumption$u20$as$u20*
  .text._ZN84_$LT$rustls..crypto..aws_lc_rs..hash..Hash$u20$as$u20$r*
  .text._ZN91_$LT$rustls..crypto..aws_lc_rs..kx..KxGroup$u20$as$u20$*
  .text._ZN98_$LT$rustls..crypto..aws_lc_rs..pq..hybrid..Hybrid$u20$*
  .text._ZN9hashbrown3raw13RawTableInner22fallible_with_capacity17h*
)
*rustls_pki_types-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*schemars-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr73drop_in_place$LT$core..option..Option$LT$serde* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$6*
  .text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections5btree3map5entry28VacantEntry$LT$K$C$V*
  .text._ZN5alloc11collections5btree3map5entry30OccupiedEntry$LT$K$C*
  .text._ZN5alloc11collections5btree4node210Handle$LT$alloc..collect*
  .text._ZN5alloc11collections5btree6remove259_$LT$impl$u20$alloc..c*
  .text._ZN5alloc11collections5btree6remove269_$LT$impl$u20$alloc..c*
  .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u20$as$u20$core..fmt..*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN78_$LT$schemars..generate..SchemaGenerator$u20$as$u20$cor*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$12get_index_of17h*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$16swap_remove_ful*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$3get17h* .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$5entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$16swap_remove_full17h*
  .text._ZN8schemars17json_schema_impls10primitives54_$LT$impl$u20$s*
  .text._ZN8schemars17json_schema_impls10primitives55_$LT$impl$u20$s*
  .text._ZN8schemars17json_schema_impls10primitives72_$LT$impl$u20$s*
  .text._ZN8schemars17json_schema_impls4maps104_$LT$impl$u20$schemar*
  .text._ZN8schemars17json_schema_impls9serdejson127_$LT$impl$u20$sc*
  .text._ZN8schemars6schema6Schema13ensure_object17h* .text._ZN8schemars6schema6Schema6insert17h*
  .text._ZN8schemars8_private10allow_null17h* .text._ZN8schemars8_private22insert_object_property17h*
  .text._ZN8schemars8generate15SchemaGenerator13subschema_for8find_r*
  .text._ZN8schemars8generate15SchemaGenerator15add_definitions17h*
  .text._ZN8schemars8generate15SchemaGenerator16apply_transforms17h*
  .text._ZN8schemars8generate15SchemaGenerator16take_definitions17h*
  .text._ZN99_$LT$schemars..schema..Schema$u20$as$u20$core..convert.*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
)
*secret_service-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
)
*serde_json-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN10serde_core3ser10Serializer11collect_seq17h* .text._ZN10serde_core3ser12SerializeMap15serialize_entry17h*
  .text._ZN10serde_json3map5Entry9or_insert17h* .text._ZN10serde_json3ser18format_escaped_str17h*
  .text._ZN10serde_json4read12parse_escape17h* .text._ZN10serde_json4read9SliceRead14skip_to_escape17h*
  .text._ZN10serde_json5value2de15MapDeserializer3new17h*
  .text._ZN10serde_json5value3ser81_$LT$impl$u20$serde_core..ser..Se*
  .text._ZN10serde_json5value4from111_$LT$impl$u20$core..convert..Fr*
  .text._ZN10serde_json5value4from89_$LT$impl$u20$core..convert..Fro*
  .text._ZN4core3ptr45drop_in_place$LT$serde_json..value..Value$GT$1*
  .text._ZN4core3ptr55drop_in_place$LT$$u5b$serde_json..value..Value* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN55_$LT$str$u20$as$u20$serde_json..value..index..Index$GT$*
  .text._ZN63_$LT$serde_json..value..Value$u20$as$u20$core..fmt..Dis*
  .text._ZN68_$LT$serde_json..read..StrRead$u20$as$u20$serde_json..r*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN70_$LT$serde_json..read..SliceRead$u20$as$u20$serde_json.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN73_$LT$serde_json..number..Number$u20$as$u20$serde_core..*
  .text._ZN82_$LT$serde_json..value..ser..Serializer$u20$as$u20$serd*
  .text._ZN86_$LT$serde_json..value..ser..SerializeMap$u20$as$u20$se*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$3get17h* .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$GT$5entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13insert_unique17h*
  .text._ZN92_$LT$serde_json..value..de..VariantDeserializer$u20$as$*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9hashbrown3raw13RawTableInner22fallible_with_capacity17h*
  .text.unlikely._ZN10serde_json4read9SliceRead19skip_to_escape_slow17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*serde_saphyr-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN109_$LT$serde_saphyr..anchor_store..with_document_scope..*
  .text._ZN12serde_saphyr13parse_scalars13NumericSyntax30blocks_impl*
  .text._ZN12serde_saphyr13parse_scalars16radix_and_digits17h*
  .text._ZN12serde_saphyr13parse_scalars17parse_yaml11_bool17h*
  .text._ZN12serde_saphyr13parse_scalars18parse_int_unsigned17h*
  .text._ZN12serde_saphyr13parse_scalars28parse_true_false_ignore_ca*
  .text._ZN12serde_saphyr13parse_scalars29try_parse_float_incl_overf*
  .text._ZN12serde_saphyr2de11live_events10LiveEvents17bump_depth_on*
  .text._ZN12serde_saphyr2de11live_events10LiveEvents19from_str_with*
  .text._ZN12serde_saphyr2de11live_events10LiveEvents20reset_documen*
  .text._ZN12serde_saphyr2de11live_events10LiveEvents6record17h*
  .text._ZN12serde_saphyr2de11live_events10LiveEvents8from_str17h*
  .text._ZN12serde_saphyr2de11live_events10LiveEvents9next_impl17h*
  .text._ZN12serde_saphyr2de11live_events12GranitParser4next17h*
  .text._ZN12serde_saphyr2de11live_events22validate_node_tag_kind17h*
  .text._ZN12serde_saphyr2de12deserializer10ScalarView13redaction_ct*
  .text._ZN12serde_saphyr2de12deserializer10ScalarView17into_string_*
  .text._ZN12serde_saphyr2de12deserializer13ParsedInteger5parse17h*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer16expect*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer16peek_s*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer16take_s*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer21take_e*
  .text._ZN12serde_saphyr2de12deserializer16YamlDeserializer23mappin*
  .text._ZN12serde_saphyr2de12deserializer24drain_remaining_sequence*
  .text._ZN12serde_saphyr2de3cfg3Cfg15enter_container17h* .text._ZN12serde_saphyr2de4tags5SfTag17from_optional_cow17h*
  .text._ZN12serde_saphyr2de5error21DocumentLocationGuard5enter17h*
  .text._ZN12serde_saphyr2de5error25MissingFieldLocationGuard16repla*
  .text._ZN12serde_saphyr2de5error25MissingFieldLocationGuard3new17h*
  .text._ZN12serde_saphyr2de5error25clear_ended_mapping_start17h*
  .text._ZN12serde_saphyr2de6budget14BudgetEnforcer15enter_container*
  .text._ZN12serde_saphyr2de6budget14BudgetEnforcer7observe17h*
  .text._ZN12serde_saphyr2de6events2Ev23resolve_recursive_alias17h*
  .text._ZN12serde_saphyr2de7options7Options8validate17h* .text._ZN12serde_saphyr2de9key_nodes16capture_key_node17h*
  .text._ZN12serde_saphyr2de9key_nodes18capture_node_inner17h*
  .text._ZN12serde_saphyr2de9key_nodes7KeyNode11fingerprint17h*
  .text._ZN12serde_saphyr2de9key_nodes7KeyNode11take_events17h* .text._ZN12serde_saphyr2de9key_nodes7KeyNode6events17h*
  .text._ZN13granit_parser11char_traits18find_non_printable17h*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$10parse_node17h*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$14document_start17*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$16flow_mapping_key*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$16next_event_inner*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$17block_mapping_ke*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$18flow_mapping_val*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$19clear_document_t*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$19flow_sequence_en*
  .text._ZN13granit_parser6parser15Parser$LT$T$GT$25parser_process_d*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$10skip_break17h*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$11fetch_value17h*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$11roll_indent17h*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$12with_options17*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$13unroll_indent1*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$14skip_linebreak*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$14skip_ws_to_eol*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$17fetch_flow_sca*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$17fetch_more_tok*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$17next_queued_to*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$18fetch_plain_sc*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$18skip_to_next_t*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$25fetch_flow_col*
  .text._ZN13granit_parser7scanner16Scanner$LT$T$GT$27fetch_flow_col*
  .text._ZN163_$LT$$LT$serde_saphyr..de..deserializer..YamlDeseriali*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr49drop_in_place$LT$granit_parser..parser..Event$*
  .text._ZN4core3ptr49drop_in_place$LT$serde_saphyr..de..events..Ev$*
  .text._ZN4core3ptr51drop_in_place$LT$serde_saphyr..de..error..Erro*
  .text._ZN4core3ptr54drop_in_place$LT$granit_parser..scanner..Token*
  .text._ZN4core3ptr60drop_in_place$LT$granit_parser..scanner..Queue*
  .text._ZN4core3ptr60drop_in_place$LT$serde_saphyr..anchor_store..A*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h*
  .text._ZN5alloc11collections5btree3map25BTreeMap$LT$K$C$V$C$A$GT$5*
  .text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$10ins*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$9wrap*
  .text._ZN83_$LT$granit_parser..input..str..StrInput$u20$as$u20$gra*
  .text._ZN84_$LT$serde_saphyr..de..error..MappingStartGuard$u20$as$*
  .text._ZN88_$LT$serde_saphyr..de..error..DocumentLocationGuard$u20*
  .text._ZN91_$LT$serde_saphyr..de..events..ReplayEvents$u20$as$u20$*
  .text._ZN92_$LT$serde_saphyr..de..error..MissingFieldLocationGuard*
  .text._ZN94_$LT$serde_saphyr..de..live_events..LiveEvents$u20$as$u*
  .text._ZN97_$LT$serde_saphyr..de..deserializer..YamlDeserializer$u*
  .text.unlikely._ZN12serde_saphyr2de11live_events10LiveEvents21deliver_budge*
  .text.unlikely._ZN12serde_saphyr2de11live_events10LiveEvents24finalize_docu*
  .text.unlikely._ZN12serde_saphyr2de11live_events10LiveEvents6finish17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN83_$LT$serde_saphyr..de..live_events..LiveEvents$u20$as$u*
)
*sha2-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv* .text._ZN4sha26sha51211compress51217h*
  .text._ZN4sha26sha5128x86_avx28compress17h* .text.unlikely._ZN4sha26sha51210avx2_cpuid8init_get10init_inner17h*
)
*signal_hook_registry-*(
  .text._ZN20signal_hook_registry23register_sigaction_impl17h*
  .text._ZN20signal_hook_registry23register_unchecked_impl17h*
  .text._ZN20signal_hook_registry7vec_map19VecMap$LT$K$C$V$GT$6inser*
  .text._ZN20signal_hook_registry9half_lock19WriteGuard$LT$T$GT$5sto*
  .text._ZN3std4sync4once4Once9call_once28_$u7b$$u7b$closure$u7d$$u7*
  .text._ZN4core3ptr47drop_in_place$LT$signal_hook_registry..Slot$GT*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..clon*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$14grow_amortized17h*
)
*socket2-*(
  .text._ZN109_$LT$socket2..sockaddr..SockAddr$u20$as$u20$core..conv*
  .text._ZN7socket23sys108_$LT$impl$u20$core..convert..From$LT$socke* .text._ZN7socket23sys17set_tcp_keepalive17h*
  .text._ZN7socket23sys41_$LT$impl$u20$socket2..socket..Socket$GT$20*
  .text._ZN7socket26socket6Socket15set_nonblocking17h* .text._ZN7socket26socket6Socket17set_tcp_keepalive17h*
  .text._ZN7socket26socket6Socket3new17h* .text._ZN7socket26socket6Socket7connect17h*
)
*sqlx_core-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN14event_listener26InnerListener$LT$T$C$B$GT$13poll_intern*
  .text._ZN4core3ptr44drop_in_place$LT$sqlx_core..error..Error$GT$17* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN65_$LT$sqlx_core..sql_str..SqlStr$u20$as$u20$core..clone.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN72_$LT$sqlx_core..logger..QueryLogger$u20$as$u20$core..op*
  .text._ZN76_$LT$sqlx_core..pool..CloseEvent$u20$as$u20$core..futur*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text._ZN9sqlx_core11transaction26begin_ansi_transaction_sql17h*
  .text._ZN9sqlx_core11transaction27commit_ansi_transaction_sql17h* .text._ZN9sqlx_core2rt8rt_tokio9available17h*
  .text._ZN9sqlx_core4pool19deadline_as_timeout17h* .text._ZN9sqlx_core4sync14AsyncSemaphore3new17h*
  .text._ZN9sqlx_core4sync14AsyncSemaphore7release17h* .text._ZN9sqlx_core4sync22AsyncSemaphoreReleaser6disarm17h*
  .text._ZN9sqlx_core6logger11QueryLogger3new17h* .text._ZN9sqlx_core6logger11QueryLogger6finish17h*
  .text._ZN9sqlx_core6logger35private_level_filter_to_trace_level17h*
  .text._ZN9sqlx_core7migrate8migrator27validate_applied_migrations1*
  .text._ZN9sqlx_core7migrate8migrator8Migrator15with_migrations17h* .text._ZN9sqlx_core7migrate9migration8checksum17h*
  .text._ZN9sqlx_core7migrate9migration9Migration3new17h*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*sqlx_postgres-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h* .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
)
*sqlx_sqlite-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text._ZN101_$LT$futures_util..stream..stream..map..Map$LT$St$C$F$*
  .text._ZN104_$LT$sqlx_sqlite..connection..execute..ExecuteIter$u20*
  .text._ZN110_$LT$futures_util..future..try_future..TryFlattenStrea*
  .text._ZN112_$LT$futures_intrusive..sync..mutex..GenericMutexGuard*
  .text._ZN11sqlx_sqlite10connection10Statements3get17h*
  .text._ZN11sqlx_sqlite10connection6handle16ConnectionHandle16call_*
  .text._ZN11sqlx_sqlite10connection6handle16ConnectionHandle4exec17*
  .text._ZN11sqlx_sqlite10connection6handle16ConnectionHandle4open17*
  .text._ZN11sqlx_sqlite10connection7execute4iter17h*
  .text._ZN11sqlx_sqlite10connection8executor113_$LT$impl$u20$sqlx_c*
  .text._ZN11sqlx_sqlite10connection9establish15EstablishParams12fro*
  .text._ZN11sqlx_sqlite10connection9establish15EstablishParams9esta*
  .text._ZN11sqlx_sqlite3row103_$LT$impl$u20$sqlx_core..column..Colu* .text._ZN11sqlx_sqlite3row9SqliteRow7current17h*
  .text._ZN11sqlx_sqlite5types3int96_$LT$impl$u20$sqlx_core..decode.*
  .text._ZN11sqlx_sqlite5types3int96_$LT$impl$u20$sqlx_core..encode.*
  .text._ZN11sqlx_sqlite5types3str100_$LT$impl$u20$sqlx_core..decode*
  .text._ZN11sqlx_sqlite5types3str100_$LT$impl$u20$sqlx_core..encode*
  .text._ZN11sqlx_sqlite5types3str114_$LT$impl$u20$sqlx_core..decode*
  .text._ZN11sqlx_sqlite5types3str114_$LT$impl$u20$sqlx_core..encode*
  .text._ZN11sqlx_sqlite5types5bytes109_$LT$impl$u20$sqlx_core..enco*
  .text._ZN11sqlx_sqlite5value14SqliteValueRef13text_borrowed17h*
  .text._ZN11sqlx_sqlite7migrate108_$LT$impl$u20$sqlx_core..migrate.*
  .text._ZN11sqlx_sqlite7migrate17execute_migration28_$u7b$$u7b$clos*
  .text._ZN11sqlx_sqlite7options20SqliteConnectOptions11synchronous1*
  .text._ZN11sqlx_sqlite7options20SqliteConnectOptions3new17h*
  .text._ZN11sqlx_sqlite7options20SqliteConnectOptions3new28_$u7b$$u*
  .text._ZN11sqlx_sqlite7options20SqliteConnectOptions6pragma17h*
  .text._ZN11sqlx_sqlite7options7connect60_$LT$impl$u20$sqlx_sqlite.*
  .text._ZN11sqlx_sqlite9arguments15SqliteArguments4bind17h*
  .text._ZN11sqlx_sqlite9statement6handle15StatementHandle13column_o*
  .text._ZN11sqlx_sqlite9statement7virtual16VirtualStatement12prepar*
  .text._ZN11sqlx_sqlite9statement7virtual16VirtualStatement3new17h*
  .text._ZN11sqlx_sqlite9statement7virtual16VirtualStatement5reset17*
  .text._ZN120_$LT$futures_util..stream..try_stream..try_collect..Tr* .text._ZN12futures_task5waker12wake_arc_raw17h*
  .text._ZN131_$LT$futures_util..stream..try_stream..try_filter_map.*
  .text._ZN15futures_channel7oneshot15Sender$LT$T$GT$4send17h* .text._ZN15futures_channel7oneshot7channel17h*
  .text._ZN16futures_executor10local_pool8block_on17h*
  .text._ZN178_$LT$futures_util..future..try_future..try_flatten..Tr*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT$7type_id17h* .text._ZN3std3sys12thread_local6native4lazy7destroy17h*
  .text._ZN3std3sys9backtrace28__rust_begin_short_backtrace17h* .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h* .text._ZN4atoi4atoi17h*
  .text._ZN4core3ops8function6FnOnce9call_once17h* .text._ZN4core3ptr101drop_in_place$LT$sqlx_core..pool..maybe..Mayb*
  .text._ZN4core3ptr120drop_in_place$LT$flume..async..SendFut$LT$$LP*
  .text._ZN4core3ptr130drop_in_place$LT$sqlx_core..transaction..Tran*
  .text._ZN4core3ptr185drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr185drop_in_place$LT$sqlx_sqlite..migrate..$LT$im*
  .text._ZN4core3ptr186drop_in_place$LT$sqlx_sqlite..migrate..$LT$im*
  .text._ZN4core3ptr187drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr190drop_in_place$LT$sqlx_core..transaction..Tran*
  .text._ZN4core3ptr194drop_in_place$LT$sqlx_sqlite..migrate..$LT$im*
  .text._ZN4core3ptr204drop_in_place$LT$sqlx_sqlite..migrate..$LT$im*
  .text._ZN4core3ptr216drop_in_place$LT$core..option..Option$LT$core*
  .text._ZN4core3ptr222drop_in_place$LT$sqlx_core..query..Query$LT$s*
  .text._ZN4core3ptr251drop_in_place$LT$sqlx_core..query_as..QueryAs*
  .text._ZN4core3ptr308drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr309drop_in_place$LT$sqlx_sqlite..connection..wor*
  .text._ZN4core3ptr323drop_in_place$LT$sqlx_sqlite..connection..exe*
  .text._ZN4core3ptr361drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr374drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr40drop_in_place$LT$tracing..span..Span$GT$17h*
  .text._ZN4core3ptr433drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr46drop_in_place$LT$flume..async..AsyncSignal$GT$*
  .text._ZN4core3ptr46drop_in_place$LT$flume..signal..SyncSignal$GT$*
  .text._ZN4core3ptr47drop_in_place$LT$sqlx_core..sql_str..SqlStr$GT*
  .text._ZN4core3ptr527drop_in_place$LT$futures_util..stream..stream*
  .text._ZN4core3ptr54drop_in_place$LT$sqlx_sqlite..column..SqliteCo*
  .text._ZN4core3ptr56drop_in_place$LT$sqlx_sqlite..connection..Stat*
  .text._ZN4core3ptr625drop_in_place$LT$futures_util..future..try_fu*
  .text._ZN4core3ptr66drop_in_place$LT$sqlx_sqlite..connection..exec*
  .text._ZN4core3ptr70drop_in_place$LT$sqlx_sqlite..connection..work*
  .text._ZN4core3ptr70drop_in_place$LT$sqlx_sqlite..statement..virtu*
  .text._ZN4core3ptr836drop_in_place$LT$futures_util..stream..try_st*
  .text._ZN4core3ptr95drop_in_place$LT$sqlx_core..pool..options..Poo*
  .text._ZN4core3ptr98drop_in_place$LT$core..option..Option$LT$sqlx_*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN53_$LT$S$u20$as$u20$futures_core..stream..TryStream$GT$13*
  .text._ZN5alloc11collections5btree3map25IntoIter$LT$K$C$V$C$A$GT$1*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$4grow*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$8trun*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_boxed_slice17h*
  .text._ZN5alloc3vec16in_place_collect18from_iter_in_place17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5flume13Chan$LT$T$GT$12pull_pending17h* .text._ZN5flume13Chan$LT$T$GT$28try_wake_receiver_if_pending17h*
  .text._ZN5flume15Sender$LT$T$GT$4send17h* .text._ZN5flume15Shared$LT$T$GT$14disconnect_all17h*
  .text._ZN5flume15Shared$LT$T$GT$4recv17h* .text._ZN5flume15Shared$LT$T$GT$4send17h*
  .text._ZN5flume17Hook$LT$T$C$S$GT$9fire_send17h* .text._ZN5flume5async16RecvFut$LT$T$GT$10reset_hook17h*
  .text._ZN5flume7bounded17h* .text._ZN67_$LT$flume..async..AsyncSignal$u20$as$u20$flume..signal*
  .text._ZN69_$LT$smallvec..SmallVec$LT$A$GT$$u20$as$u20$core..ops..*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u20$as$u20$core..ops.*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..op*
  .text._ZN73_$LT$sqlx_sqlite..value..ValueHandle$u20$as$u20$core..o*
  .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$$u20$as$u20$core..fu*
  .text._ZN79_$LT$sqlx_sqlite..type_info..DataType$u20$as$u20$core..*
  .text._ZN81_$LT$sqlx_sqlite..value..SqliteValueRef$u20$as$u20$sqlx*
  .text._ZN82_$LT$sqlx_sqlite..connection..ConnectionState$u20$as$u2*
  .text._ZN83_$LT$flume..IntoIter$LT$T$GT$$u20$as$u20$core..iter..tr*
  .text._ZN8hashlink9lru_cache25LruCache$LT$K$C$V$C$S$GT$7get_mut17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11insert_full17h*
  .text._ZN91_$LT$sqlx_sqlite..arguments..SqliteArguments$u20$as$u20*
  .text._ZN94_$LT$alloc..collections..vec_deque..VecDeque$LT$T$C$A$G*
  .text._ZN95_$LT$sqlx_sqlite..connection..SqliteConnection$u20$as$u*
  .text._ZN97_$LT$futures_util..future..future..Map$LT$Fut$C$F$GT$$u*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9hashbrown3raw13RawTableInner22fallible_with_capacity17h*
  .text._ZN9sqlx_core11transaction21Transaction$LT$DB$GT$5begin28_$u*
  .text._ZN9sqlx_core11transaction21Transaction$LT$DB$GT$6commit28_$*
  .text._ZN9sqlx_core5query19Query$LT$DB$C$A$GT$7execute28_$u7b$$u7b*
  .text._ZN9sqlx_core5query80Query$LT$DB$C$$LT$DB$u20$as$u20$sqlx_co*
  .text._ZN9sqlx_core6common15statement_cache23StatementCache$LT$T$G* .text._ZN9sqlx_core8executor8Executor7execute17h*
  .text._ZN9sqlx_core8query_as25QueryAs$LT$DB$C$O$C$A$GT$14fetch_opt*
  .text._ZN9sqlx_core8query_as25QueryAs$LT$DB$C$O$C$A$GT$5fetch17h*
  .text.unlikely._ZN14event_listener14Event$LT$T$GT$6notify17h*
  .text.unlikely._ZN14event_listener3sys14Inner$LT$T$GT$6notify17h*
  .text.unlikely._ZN14event_listener3sys48_$LT$impl$u20$event_listener..Inner*
  .text.unlikely._ZN3std3sys12thread_local6native4lazy20Storage$LT$T$C$D$GT$1*
  .text.unlikely._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
  .text.unlikely._ZN85_$LT$sqlx_core..pool..inner..PoolInner$LT$DB$GT$$u20$as*
  .text.unlikely._ZN8smallvec17SmallVec$LT$A$GT$21reserve_one_unchecked17h*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*sse_stream-*(
  .text._ZN10sse_stream6stream6parser12EventBuilder6finish17h*
  .text._ZN10sse_stream6stream6parser6Parser11parse_chunk17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*ssfmt-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*std-*(
  .text._RINvMs_NtNtNtCslNYArtu3iFV_5alloc11collections5btree6remove*
  .text._RINvNtCsgEmfK2I1SDS_4core3ptr13drop_in_placeNtNtNtCsjrHSEGn*
  .text._RINvNtCsgEmfK2I1SDS_4core3ptr13drop_in_placeSINtNtCslNYArtu*
  .text._RINvNtCsjrHSEGnQ3l9_3std2io19default_read_to_endRNtNtB4_2fs*
  .text._RINvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local6native5eag*
  .text._RINvNvNtCsjrHSEGnQ3l9_3std2io19default_read_to_end16small_p*
  .text._RNCINvMs0_NtNtCsjrHSEGnQ3l9_3std4sync4onceNtB8_4Once15call_*
  .text._RNCINvMs0_NtNtCsjrHSEGnQ3l9_3std4sync4onceNtB8_4Once9call_o*
  .text._RNCNvNtNtNtCsjrHSEGnQ3l9_3std3sys3env4unix6getenv0B9_* .text._RNvCsfLfy6EI15iL_7___rustc11___rdl_alloc*
  .text._RNvCsfLfy6EI15iL_7___rustc13___rdl_dealloc* .text._RNvCsfLfy6EI15iL_7___rustc13___rdl_realloc*
  .text._RNvCsfLfy6EI15iL_7___rustc18___rdl_alloc_zeroed*
  .text._RNvMNtCsjrHSEGnQ3l9_3std4timeNtB2_7Instant11checked_add*
  .text._RNvMNtCsjrHSEGnQ3l9_3std4timeNtB2_7Instant14duration_since*
  .text._RNvMNtCsjrHSEGnQ3l9_3std4timeNtB2_7Instant22checked_duratio*
  .text._RNvMNtCsjrHSEGnQ3l9_3std4timeNtB2_7Instant3now* .text._RNvMNtCsjrHSEGnQ3l9_3std4timeNtB2_7Instant7elapsed*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std3net3tcpNtB2_9TcpStream10local_ad*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std3net3tcpNtB2_9TcpStream10take_err*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std3net3tcpNtB2_9TcpStream11set_node*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std3net3tcpNtB2_9TcpStream9peer_addr*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std6thread2idNtB2_8ThreadId3new*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std6thread7builderNtB2_7Builder4name*
  .text._RNvMNtNtNtCsjrHSEGnQ3l9_3std4sync6poison7condvarNtB2_7Condv*
  .text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix4timeNtB2_8Times*
  .text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync7condvar5futexNtB2_7*
  .text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std3sys6thread4unixNtB5_6Thread*
  .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path10__ends_with*
  .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path10components*
  .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path11to_path_buf*
  .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path12__starts_with*
  .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path13__strip_prefix*
  .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path5__join* .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path6is_dir*
  .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4Path9file_name* .text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File4lock*
  .text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File6unlock* .text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File8metadata*
  .text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4File8try_lock*
  .text._RNvMs3_NtNtNtNtCsjrHSEGnQ3l9_3std3sys3net10connection6socke*
  .text._RNvMs5_NtCsjrHSEGnQ3l9_3std4timeNtB5_10SystemTime14duration*
  .text._RNvMs5_NtCsjrHSEGnQ3l9_3std4timeNtB5_10SystemTime3now*
  .text._RNvMs5_NtCsjrHSEGnQ3l9_3std4timeNtB5_10SystemTime7elapsed*
  .text._RNvMs8_NtCsjrHSEGnQ3l9_3std4pathNtB5_10Components25parse_ne*
  .text._RNvMs8_NtCsjrHSEGnQ3l9_3std4pathNtB5_10Components7as_path*
  .text._RNvMsC_NtCsjrHSEGnQ3l9_3std2fsNtB5_8DirEntry4path*
  .text._RNvMsC_NtCsjrHSEGnQ3l9_3std2fsNtB5_8DirEntry9file_name*
  .text._RNvMsC_NtCsjrHSEGnQ3l9_3std2fsNtB5_8DirEntry9file_type*
  .text._RNvMsF_NtCsjrHSEGnQ3l9_3std2fsNtB5_10DirBuilder7__create*
  .text._RNvMs_NtNtCsjrHSEGnQ3l9_3std6thread6threadNtB4_6Thread3new*
  .text._RNvMs_NtNtCsjrHSEGnQ3l9_3std6thread9spawnhookNtB4_15ChildSp*
  .text._RNvMs_NtNtNtCsjrHSEGnQ3l9_3std2io8buffered9bufwriterINtB4_9*
  .text._RNvMs_NtNtNtCsjrHSEGnQ3l9_3std2os2fd5ownedNtB4_7OwnedFd9try*
  .text._RNvMsi_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unixNtB5_4File6open_*
  .text._RNvMsl_NtCsjrHSEGnQ3l9_3std2fsNtB5_11OpenOptions5__open*
  .text._RNvMsn_NtCslNYArtu3iFV_5alloc4syncINtB5_3ArcNtNtNtCsjrHSEGn*
  .text._RNvMsn_NtCslNYArtu3iFV_5alloc4syncINtB5_3ArcNtNtNtNtCsjrHSE*
  .text._RNvMso_NtCsjrHSEGnQ3l9_3std2fsNtB5_8Metadata8modified*
  .text._RNvNtCsjrHSEGnQ3l9_3std2fs24buffer_capacity_required* .text._RNvNtCsjrHSEGnQ3l9_3std2rt19lang_start_internal*
  .text._RNvNtCsjrHSEGnQ3l9_3std3env4__var* .text._RNvNtCsjrHSEGnQ3l9_3std3env7__var_os*
  .text._RNvNtCsjrHSEGnQ3l9_3std3env7args_os* .text._RNvNtCsjrHSEGnQ3l9_3std3env8home_dir*
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit* .text._RNvNtNtCsjrHSEGnQ3l9_3std2io5stdio5stdin*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std2io5stdio6stdout* .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs12canonicalize*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs8metadata* .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs8read_dir*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs9read_link* .text._RNvNtNtCsjrHSEGnQ3l9_3std6thread7current7current*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std6thread9functions4park*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std6thread9spawnhook15run_spawn_hooks*
  .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unix12canonicalize* .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unix8readlink*
  .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unix9try_statx*
  .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys6random5linux19hashmap_rando*
  .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys6random5linux9getrandom*
  .text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local11destructor*
  .text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local5guard3key6e*
  .text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys2io5error4unix17decode_err*
  .text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix5futex10futex_wak*
  .text._RNvNtNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4unix14stack_overflo*
  .text._RNvNvMs0_NtNtNtCsjrHSEGnQ3l9_3std3sys6thread4unixNtB7_6Thre*
  .text._RNvNvNtCsjrHSEGnQ3l9_3std2fs14read_to_string5inner* .text._RNvNvNtCsjrHSEGnQ3l9_3std2fs4read5inner*
  .text._RNvNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thread_local5guard3key*
  .text._RNvNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys4args4unix3imp15ARGV_INI*
  .text._RNvXNtNtCsjrHSEGnQ3l9_3std6thread9spawnhookNtB2_10SpawnHook*
  .text._RNvXNtNtNtCsjrHSEGnQ3l9_3std6thread6thread18thread_name_str*
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXs1Y_NtCsjrHSEGnQ3l9_3std4pathNtB6_9ComponentNtNtCsgEmfK*
  .text._RNvXs1_NtNtCsjrHSEGnQ3l9_3std3net3tcpRNtB5_9TcpStreamNtNtB9*
  .text._RNvXs1_NtNtNtCsjrHSEGnQ3l9_3std3sys6thread4unixNtB5_6Thread*
  .text._RNvXs1b_NtCsjrHSEGnQ3l9_3std4pathNtB6_7DisplayNtNtCsgEmfK2I*
  .text._RNvXs3_NtNtNtCsjrHSEGnQ3l9_3std3sys2fd4unixNtB5_8FileDescNt*
  .text._RNvXs7_NtNtCsjrHSEGnQ3l9_3std2io5errorNtB5_5ErrorNtNtCsgEmf*
  .text._RNvXs8_NtCsjrHSEGnQ3l9_3std2fsRNtB5_4FileNtNtB7_2io5Write5w*
  .text._RNvXsB_NtCsjrHSEGnQ3l9_3std2fsNtB5_7ReadDirNtNtNtNtCsgEmfK2*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtCsjrHSEGnQ3l9_3std4timeNtB4_7InstantINtNtNtCsgEmfK2*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXs_NtNtCsjrHSEGnQ3l9_3std2io5stdioNtB4_9StdoutRawNtB6_5W*
  .text._RNvXsa_NtCsjrHSEGnQ3l9_3std2fsNtB5_4FileNtNtB7_2io4Read11re*
  .text._RNvXsa_NtCsjrHSEGnQ3l9_3std2fsNtB5_4FileNtNtB7_2io4Read4rea*
  .text._RNvXsa_NtCsjrHSEGnQ3l9_3std2fsNtB5_4FileNtNtB7_2io4Read8rea*
  .text._RNvXsb_NtCsjrHSEGnQ3l9_3std2fsNtB5_4FileNtNtB7_2io5Write5wr*
  .text._RNvXsb_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unixNtB5_7ReadDirNtN*
  .text._RNvXsc_NtCsjrHSEGnQ3l9_3std2fsNtB5_4FileNtNtB7_2io4Seek4see*
  .text._RNvXsc_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unixNtB5_9DirStreamN*
  .text._RNvXse_NtNtCsjrHSEGnQ3l9_3std2io5stdioNtB5_6StdoutNtB7_5Wri*
  .text._RNvXsf_NtNtCsjrHSEGnQ3l9_3std2io5stdioRNtB5_6StdoutNtB7_5Wr*
  .text._RNvXsi_NtCsjrHSEGnQ3l9_3std4pathNtB5_10ComponentsNtNtNtNtCs*
  .text._RNvXsi_NtNtCsjrHSEGnQ3l9_3std2io5stdioNtB5_10StdoutLockNtB7*
  .text._RNvXsj_NtCsjrHSEGnQ3l9_3std4pathNtB5_10ComponentsNtNtNtNtCs*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patternReNtB5_7Pattern15*
  .text.unlikely._RINvMNtNtCsjrHSEGnQ3l9_3std4sync9once_lockINtB3_8OnceLockIN*
  .text.unlikely._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecINtB8_11RawVecInner*
  .text.unlikely._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync5mutex5futexNtB2_5Mu*
  .text.unlikely._RNvMs0_NtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync4once5futexNtB5_4*
  .text.unlikely._RNvMs3_NtCslNYArtu3iFV_5alloc7raw_vecINtB5_6RawVecINtNtB7_3*
  .text.unlikely._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNtB5_11RawVecInner11fi*
  .text.unlikely._RNvNtNtCsjrHSEGnQ3l9_3std6thread7current12init_current*
)
*std_detect-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3x865xsave7__xgetbv*
  .text.unlikely._RNvNtNtCs6d7GoaNTBIz_10std_detect6detect5cache21detect_and_*
)
*sysinfo-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
)
*tantivy-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit* .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*tantivy_fst-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*tk_convert-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*tk_encode-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*tk_serialize-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
)
*tokio-*(
  .text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6randomNtB5_13DefaultHash*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN3std3sys12thread_local6native5eager7destroy17h* .text._ZN3std3sys9backtrace28__rust_begin_short_backtrace17h*
  .text._ZN3std4sync4once4Once15call_once_force28_$u7b$$u7b$closure$*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4with17h* .text._ZN3std6thread9lifecycle15spawn_unchecked17h*
  .text._ZN4core3ops8function6FnOnce40call_once$u7b$$u7b$vtable.shim* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr121drop_in_place$LT$core..option..Option$LT$allo*
  .text._ZN4core3ptr51drop_in_place$LT$tokio..runtime..driver..Drive*
  .text._ZN4core3ptr53drop_in_place$LT$tokio..runtime..runtime..Runt*
  .text._ZN4core3ptr55drop_in_place$LT$tokio..runtime..scheduler..Co*
  .text._ZN4core3ptr65drop_in_place$LT$tokio..runtime..blocking..poo*
  .text._ZN4core3ptr70drop_in_place$LT$core..option..Option$LT$tokio*
  .text._ZN4core3ptr73drop_in_place$LT$std..thread..join_handle..Joi*
  .text._ZN4core3ptr75drop_in_place$LT$tokio..runtime..scheduler..cu*
  .text._ZN4core3ptr76drop_in_place$LT$tokio..signal..make_future..$* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN5alloc11collections9vec_deque21VecDeque$LT$T$C$A$GT$4grow*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_boxed_slice17h* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN5alloc5boxed4iter117_$LT$impl$u20$core..iter..traits..col*
  .text._ZN5tokio3net3tcp6socket9TcpSocket15from_std_stream17h* .text._ZN5tokio3net3tcp6stream9TcpStream10local_addr17h*
  .text._ZN5tokio3net3tcp6stream9TcpStream11set_nodelay17h* .text._ZN5tokio3net3tcp6stream9TcpStream14poll_read_priv17h*
  .text._ZN5tokio3net3tcp6stream9TcpStream3new17h* .text._ZN5tokio3net3tcp6stream9TcpStream9peer_addr17h*
  .text._ZN5tokio4sync15batch_semaphore9Semaphore18add_permits_locke*
  .text._ZN5tokio4sync15batch_semaphore9Semaphore3new17h* .text._ZN5tokio4sync15batch_semaphore9Semaphore5close17h*
  .text._ZN5tokio4sync15batch_semaphore9Semaphore7acquire17h*
  .text._ZN5tokio4sync15batch_semaphore9Semaphore7release17h*
  .text._ZN5tokio4sync4task12atomic_waker11AtomicWaker15register_by_*
  .text._ZN5tokio4sync4task12atomic_waker11AtomicWaker4wake17h*
  .text._ZN5tokio4sync5watch10big_notify9BigNotify14notify_waiters17*
  .text._ZN5tokio4sync5watch10big_notify9BigNotify3new17h* .text._ZN5tokio4sync6notify11NotifyGuard14notify_waiters17h*
  .text._ZN5tokio4sync6notify15NotifiedProject13drop_notified17h*
  .text._ZN5tokio4sync6notify15NotifiedProject13poll_notified17h* .text._ZN5tokio4sync6notify6Notify10notify_one17h*
  .text._ZN5tokio4sync6notify6Notify14notify_waiters17h* .text._ZN5tokio4sync6notify6Notify20notify_with_strategy17h*
  .text._ZN5tokio4sync6notify6Notify8notified17h* .text._ZN5tokio4sync7oneshot4Task8set_task17h*
  .text._ZN5tokio4sync7oneshot4Task9drop_task17h* .text._ZN5tokio4sync7oneshot5State12set_complete17h*
  .text._ZN5tokio4sync7oneshot5State4load17h* .text._ZN5tokio4sync9semaphore15SemaphorePermit6forget17h*
  .text._ZN5tokio4sync9semaphore9Semaphore11add_permits17h* .text._ZN5tokio4sync9semaphore9Semaphore3new17h*
  .text._ZN5tokio4sync9semaphore9Semaphore5close17h* .text._ZN5tokio4task4coop4stop17h*
  .text._ZN5tokio4time5sleep11sleep_until17h* .text._ZN5tokio4time5sleep5Sleep11new_timeout17h*
  .text._ZN5tokio4time5sleep5sleep17h* .text._ZN5tokio4time7instant7Instant11checked_add17h*
  .text._ZN5tokio4time7instant7Instant3now17h* .text._ZN5tokio4time7timeout10poll_delay17h*
  .text._ZN5tokio4util12sharded_list20ShardedList$LT$L$GT$6remove17h*
  .text._ZN5tokio4util12sharded_list20ShardedList$LT$L$GT$8pop_back1*
  .text._ZN5tokio4util4rand2rt16RngSeedGenerator9next_seed17h* .text._ZN5tokio4util4rand7RngSeed3new17h*
  .text._ZN5tokio6macros7support12thread_rng_n17h* .text._ZN5tokio6signal11make_future28_$u7b$$u7b$closure$u7d$$u7d$1*
  .text._ZN5tokio6signal4unix18signal_with_handle17h* .text._ZN5tokio6signal4unix6signal17h*
  .text._ZN5tokio6signal8RxFuture9poll_recv17h* .text._ZN5tokio6signal8registry7Globals17register_listener17h*
  .text._ZN5tokio6signal8registry7globals17h* .text._ZN5tokio7process3imp6orphan24OrphanQueueImpl$LT$T$GT$12reap*
  .text._ZN5tokio7runtime10task_hooks9TaskHooks5spawn17h*
  .text._ZN5tokio7runtime2io12registration12Registration10poll_ready*
  .text._ZN5tokio7runtime2io12registration12Registration16poll_write*
  .text._ZN5tokio7runtime2io12registration12Registration28new_with_i*
  .text._ZN5tokio7runtime2io12registration12Registration6handle17h*
  .text._ZN5tokio7runtime2io12registration12Registration7poll_io17h*
  .text._ZN5tokio7runtime2io12scheduled_io11ScheduledIo12clear_waker*
  .text._ZN5tokio7runtime2io12scheduled_io11ScheduledIo14poll_readin*
  .text._ZN5tokio7runtime2io12scheduled_io11ScheduledIo4wake17h*
  .text._ZN5tokio7runtime2io16registration_set15RegistrationSet10der*
  .text._ZN5tokio7runtime2io16registration_set15RegistrationSet8allo*
  .text._ZN5tokio7runtime2io16registration_set15RegistrationSet8shut* .text._ZN5tokio7runtime2io6driver6Driver3new17h*
  .text._ZN5tokio7runtime2io6driver6Driver4turn17h* .text._ZN5tokio7runtime2io6driver6Driver8shutdown17h*
  .text._ZN5tokio7runtime2io6driver6Handle10add_source17h*
  .text._ZN5tokio7runtime4task3raw7RawTask21drop_join_handle_slow17h*
  .text._ZN5tokio7runtime4task3raw7RawTask7dealloc17h* .text._ZN5tokio7runtime4task3raw7RawTask7ref_inc17h*
  .text._ZN5tokio7runtime4task4core11TaskIdGuard5enter17h*
  .text._ZN5tokio7runtime4task5state5State18transition_to_idle17h*
  .text._ZN5tokio7runtime4task5state5State21drop_join_handle_fast17h*
  .text._ZN5tokio7runtime4task5state5State21transition_to_running17h*
  .text._ZN5tokio7runtime4task5state5State22transition_to_complete17*
  .text._ZN5tokio7runtime4task5state5State22transition_to_shutdown17*
  .text._ZN5tokio7runtime4task5state5State22transition_to_terminal17*
  .text._ZN5tokio7runtime4task5state5State29transition_to_notified_b*
  .text._ZN5tokio7runtime4task5state5State33transition_to_join_handl*
  .text._ZN5tokio7runtime4task5state5State7ref_dec17h* .text._ZN5tokio7runtime4task5waker10drop_waker17h*
  .text._ZN5tokio7runtime4task5waker11clone_waker17h* .text._ZN5tokio7runtime4task5waker11wake_by_ref17h*
  .text._ZN5tokio7runtime4task5waker11wake_by_val17h* .text._ZN5tokio7runtime4task7harness15can_read_output17h*
  .text._ZN5tokio7runtime4task7harness52_$LT$impl$u20$tokio..runtime* .text._ZN5tokio7runtime4task7harness9wake_join17h*
  .text._ZN5tokio7runtime4time54_$LT$impl$u20$tokio..runtime..time..*
  .text._ZN5tokio7runtime4time5entry1_91_$LT$impl$u20$core..ops..dro*
  .text._ZN5tokio7runtime4time5wheel5Wheel15next_expiration17h* .text._ZN5tokio7runtime4time5wheel5Wheel4poll17h*
  .text._ZN5tokio7runtime4time5wheel5Wheel6insert17h* .text._ZN5tokio7runtime4time5wheel5Wheel6remove17h*
  .text._ZN5tokio7runtime4time5wheel5level5Level15next_expiration17h*
  .text._ZN5tokio7runtime4time6Driver13park_internal17h* .text._ZN5tokio7runtime6driver6Driver12park_timeout17h*
  .text._ZN5tokio7runtime6driver6Driver3new17h* .text._ZN5tokio7runtime6driver6Driver8shutdown17h*
  .text._ZN5tokio7runtime6handle6Handle11try_current17h* .text._ZN5tokio7runtime6handle6Handle7current17h*
  .text._ZN5tokio7runtime6signal6Driver3new17h* .text._ZN5tokio7runtime6signal6Driver7process17h*
  .text._ZN5tokio7runtime7builder7Builder18new_current_thread17h*
  .text._ZN5tokio7runtime7builder7Builder39build_current_thread_runt* .text._ZN5tokio7runtime7builder7Builder3new17h*
  .text._ZN5tokio7runtime7builder7Builder3new28_$u7b$$u7b$closure$u7* .text._ZN5tokio7runtime7builder7Builder5build17h*
  .text._ZN5tokio7runtime7context14with_scheduler17h* .text._ZN5tokio7runtime7context6scoped15Scoped$LT$T$GT$3set17h*
  .text._ZN5tokio7runtime7context7current50_$LT$impl$u20$tokio..runt*
  .text._ZN5tokio7runtime7metrics5batch12MetricsBatch30end_processin*
  .text._ZN5tokio7runtime7metrics5batch12MetricsBatch32start_process*
  .text._ZN5tokio7runtime7metrics6worker13WorkerMetrics13set_thread_*
  .text._ZN5tokio7runtime7runtime7Runtime19shutdown_background17h* .text._ZN5tokio7runtime7runtime7Runtime5enter17h*
  .text._ZN5tokio7runtime8blocking4pool12BlockingPool3new17h*
  .text._ZN5tokio7runtime8blocking4pool12BlockingPool8shutdown17h* .text._ZN5tokio7runtime8blocking4pool5Inner3run17h*
  .text._ZN5tokio7runtime8blocking4pool7Spawner10spawn_task17h*
  .text._ZN5tokio7runtime8blocking4pool7Spawner12spawn_thread17h*
  .text._ZN5tokio7runtime9scheduler14current_thread10drop_waker17h*
  .text._ZN5tokio7runtime9scheduler14current_thread11clone_waker17h*
  .text._ZN5tokio7runtime9scheduler14current_thread11wake_by_ref17h*
  .text._ZN5tokio7runtime9scheduler14current_thread11wake_by_val17h*
  .text._ZN5tokio7runtime9scheduler14current_thread134_$LT$impl$u20$*
  .text._ZN5tokio7runtime9scheduler14current_thread13CurrentThread8s*
  .text._ZN5tokio7runtime9scheduler14current_thread13CurrentThread9t*
  .text._ZN5tokio7runtime9scheduler14current_thread4Core9next_task17*
  .text._ZN5tokio7runtime9scheduler14current_thread4Core9push_task17*
  .text._ZN5tokio7runtime9scheduler14current_thread6Handle9waker_ref*
  .text._ZN5tokio7runtime9scheduler14current_thread7Context13park_in*
  .text._ZN5tokio7runtime9scheduler14current_thread7Context4park17h*
  .text._ZN5tokio7runtime9scheduler14current_thread7Context8run_task*
  .text._ZN5tokio7runtime9scheduler14current_thread9shutdown217h* .text._ZN5tokio7runtime9scheduler5defer5Defer4wake17h*
  .text._ZN5tokio7runtime9scheduler6Handle12unpark_timer17h*
  .text._ZN5tokio7runtime9scheduler6Handle17as_current_thread17h* .text._ZN5tokio7runtime9scheduler6Handle7current17h*
  .text._ZN5tokio7runtime9scheduler6inject15Inject$LT$T$GT$3pop17h*
  .text._ZN5tokio7runtime9scheduler6inject15Inject$LT$T$GT$4push17h*
  .text._ZN5tokio7runtime9scheduler7Context21expect_current_thread17*
  .text._ZN71_$LT$tokio..sync..notify..Notified$u20$as$u20$core..ops*
  .text._ZN74_$LT$tokio..runtime..runtime..Runtime$u20$as$u20$core..*
  .text._ZN74_$LT$tokio..time..sleep..Sleep$u20$as$u20$core..future.*
  .text._ZN77_$LT$tokio..signal..registry..EventInfo$u20$as$u20$core*
  .text._ZN77_$LT$tokio..task..coop..RestoreOnPending$u20$as$u20$cor*
  .text._ZN78_$LT$tokio..sync..notify..Notified$u20$as$u20$core..fut*
  .text._ZN79_$LT$tokio..sync..batch_semaphore..Acquire$u20$as$u20$c*
  .text._ZN80_$LT$tokio..sync..notify..NotifyWaitersList$u20$as$u20$*
  .text._ZN81_$LT$tokio..runtime..task..core..TaskIdGuard$u20$as$u20*
  .text._ZN81_$LT$tokio..task..coop..Coop$LT$F$GT$$u20$as$u20$core..*
  .text._ZN82_$LT$tokio..runtime..task..abort..AbortHandle$u20$as$u2*
  .text._ZN84_$LT$tokio..task..coop..with_budget..ResetGuard$u20$as$*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN86_$LT$tokio..sync..batch_semaphore..Acquire$u20$as$u20$c*
  .text._ZN87_$LT$tokio..net..tcp..stream..TcpStream$u20$as$u20$toki*
  .text._ZN87_$LT$tokio..util..atomic_cell..AtomicCell$LT$T$GT$$u20$*
  .text._ZN88_$LT$tokio..runtime..io..registration..Registration$u20*
  .text._ZN89_$LT$tokio..net..tcp..stream..TcpStream$u20$as$u20$toki*
  .text._ZN91_$LT$tokio..runtime..context..current..SetCurrentGuard$*
  .text._ZN93_$LT$tokio..runtime..context..runtime..EnterRuntimeGuar*
  .text._ZN94_$LT$alloc..collections..vec_deque..VecDeque$LT$T$C$A$G*
  .text._ZN94_$LT$tokio..runtime..scheduler..current_thread..CoreGua*
  .text._ZN94_$LT$tokio..sync..mpsc..unbounded..Semaphore$u20$as$u20*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..sp*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$C$A$GT$6insert17h*
  .text.unlikely._ZN3std3sys12thread_local6native4lazy20Storage$LT$T$C$D$GT$1*
  .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT$10initialize17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*tokio_util-*(
  .text._ZN10tokio_util4sync18cancellation_token17CancellationToken1*
  .text._ZN10tokio_util4sync18cancellation_token17CancellationToken3*
  .text._ZN10tokio_util4sync18cancellation_token17CancellationToken6*
  .text._ZN10tokio_util4sync18cancellation_token17CancellationToken9*
  .text._ZN10tokio_util4sync18cancellation_token9tree_node10child_no*
  .text._ZN10tokio_util4sync18cancellation_token9tree_node12is_cance*
  .text._ZN10tokio_util4sync18cancellation_token9tree_node24decrease*
  .text._ZN10tokio_util4sync18cancellation_token9tree_node24increase*
  .text._ZN10tokio_util4sync18cancellation_token9tree_node6cancel17h*
  .text._ZN10tokio_util4task12task_tracker11TaskTracker3new17h*
  .text._ZN112_$LT$tokio_util..sync..cancellation_token..WaitForCanc*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_slow17h*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIter$LT$T$C$A$GT$$u20$a*
  .text._ZN94_$LT$tokio_util..sync..cancellation_token..Cancellation*
  .text._ZN96_$LT$tokio_util..sync..cancellation_token..guard..DropG*
  .text._ZN97_$LT$tokio_util..sync..cancellation_token..Cancellation*
  .text.unlikely._ZN10tokio_util4task12task_tracker16TaskTrackerInner10notify*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
)
*toml_edit-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN4core3ptr40drop_in_place$LT$toml_edit..key..Key$GT$17h*
  .text._ZN4core3ptr44drop_in_place$LT$toml_edit..table..Table$GT$17*
  .text._ZN4core3ptr52drop_in_place$LT$$u5b$toml_edit..item..Item$u5*
  .text._ZN4core3ptr59drop_in_place$LT$toml_edit..parser..inline_tab* .text._ZN4core4hash11BuildHasher8hash_one17h*
  .text._ZN58_$LT$toml_edit..key..Key$u20$as$u20$core..clone..Clone$*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text._ZN82_$LT$toml_edit..de..array..ArraySeqAccess$u20$as$u20$se*
  .text._ZN8indexmap3map5entry18Entry$LT$K$C$V$GT$9or_insert17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10push_entry17h*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13insert_unique17h*
  .text._ZN8indexmap5inner5entry58_$LT$impl$u20$indexmap..map..entry*
  .text._ZN9hashbrown3raw13RawTableInner17find_insert_index17h*
  .text._ZN9hashbrown3raw13RawTableInner22fallible_with_capacity17h*
  .text._ZN9toml_edit2de5table14TableMapAccess3new17h* .text._ZN9toml_edit3key3Key4span17h*
  .text._ZN9toml_edit4item4Item4span17h* .text._ZN9toml_edit6parser12inline_table15on_inline_table17h*
  .text._ZN9toml_edit6parser12inline_table5State12finish_value17h* .text._ZN9toml_edit6parser14parse_document17h*
  .text._ZN9toml_edit6parser3key5State9close_key17h* .text._ZN9toml_edit6parser3key6on_key17h*
  .text._ZN9toml_edit6parser5array5State12finish_value17h* .text._ZN9toml_edit6parser5array8on_array17h*
  .text._ZN9toml_edit6parser5value5value17h* .text._ZN9toml_edit6parser5value9on_scalar17h*
  .text._ZN9toml_edit6parser8document12descend_path17h* .text._ZN9toml_edit6parser8document5State12finish_table17h*
  .text._ZN9toml_edit6parser8document8document17h* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*toml_parser-*(
  .text._ZN104_$LT$toml_parser..parser..event..RecursionGuard$u20$as*
  .text._ZN108_$LT$toml_parser..parser..event..ValidateWhitespace$u2*
  .text._ZN118_$LT$alloc..vec..Vec$LT$toml_parser..parser..event..Ev* .text._ZN11toml_parser5lexer5Lexer8into_vec17h*
  .text._ZN11toml_parser6parser8document10on_comment17h* .text._ZN11toml_parser6parser8document12opt_dot_keys17h*
  .text._ZN11toml_parser6parser8document13on_array_open17h* .text._ZN11toml_parser6parser8document14parse_document17h*
  .text._ZN11toml_parser6parser8document17on_expression_key17h*
  .text._ZN11toml_parser6parser8document18ws_comment_newline17h*
  .text._ZN11toml_parser6parser8document20on_inline_table_open17h* .text._ZN11toml_parser6parser8document3key17h*
  .text._ZN11toml_parser6parser8document5value17h* .text._ZN11toml_parser6parser8document9on_scalar17h*
  .text._ZN11toml_parser6source3Raw10decode_key17h* .text._ZN11toml_parser6source3Raw13decode_scalar17h*
  .text._ZN11toml_parser6source6Source3lex17h* .text._ZN11toml_parser7decoder6scalar13decode_symbol17h*
  .text._ZN11toml_parser7decoder6scalar22decode_unquoted_scalar17h*
  .text._ZN11toml_parser7decoder6string19decode_basic_string17h*
  .text._ZN11toml_parser7decoder6string19decode_unquoted_key17h*
  .text._ZN84_$LT$toml_parser..lexer..Lexer$u20$as$u20$core..iter..t*
  .text._ZN85_$LT$alloc..borrow..Cow$LT$str$GT$$u20$as$u20$toml_pars*
  .text._ZN86_$LT$toml_parser..parser..event..Event$u20$as$u20$toml_*
  .text._ZN90_$LT$$RF$toml_parser..parser..event..Event$u20$as$u20$t*
)
*tower_http-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._ZN10tower_http17compression_utils14AcceptEncoding15to_heade* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h*
)
*tracing-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt* .text._ZN12tracing_core10dispatcher11get_default17h*
  .text._ZN7tracing15__macro_support12__is_enabled17h* .text._ZN7tracing4span4Span7current17h*
)
*tracing_core-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt* .text._ZN12tracing_core10dispatcher11get_default17h*
  .text._ZN12tracing_core10dispatcher18set_global_default17h*
  .text._ZN12tracing_core10subscriber10Subscriber12current_span17h* .text._ZN12tracing_core5event5Event8dispatch17h*
  .text._ZN12tracing_core5field8ValueSet6record17h* .text._ZN12tracing_core8callsite11dispatchers11Dispatchers17regist*
  .text._ZN12tracing_core8callsite11dispatchers9Rebuilder8for_each17*
  .text._ZN12tracing_core8callsite17register_dispatch17h*
  .text._ZN12tracing_core8callsite9Callsites16rebuild_interest17h*
  .text._ZN50_$LT$u32$u20$as$u20$tracing_core..field..Value$GT$6reco* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain17h*
  .text._ZN67_$LT$core..fmt..Arguments$u20$as$u20$tracing_core..fiel*
  .text.unlikely._ZN12tracing_core8callsite15DefaultCallsite8register17h*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$14grow_amortized17h*
)
*tracing_subscriber-*(
  .text._ZN103_$LT$tracing_subscriber..fmt..time..SystemTime$u20$as$*
  .text._ZN104_$LT$tracing_subscriber..registry..sharded..Registry$u*
  .text._ZN118_$LT$tracing_subscriber..fmt..time..datetime..DateTime*
  .text._ZN12sharded_slab5shard18Array$LT$T$C$C$GT$3new17h*
  .text._ZN18tracing_subscriber3fmt6format6Writer9write_fmt17h*
  .text._ZN18tracing_subscriber6filter9directive74DirectiveSet$LT$tr* .text._ZN18tracing_subscriber8registry17h*
  .text._ZN42_$LT$$RF$T$u20$as$u20$core..fmt..Debug$GT$3fmt17h*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Display$GT$3fmt17h* .text._ZN4core3ops8function6FnOnce9call_once17h*
  .text._ZN80_$LT$tracing_subscriber..fmt..format..FmtLevel$u20$as$u*
  .text._ZN86_$LT$tracing_core..event..Event$u20$as$u20$tracing_subs*
  .text._ZN88_$LT$tracing_subscriber..fmt..time..datetime..DateTime$*
  .text._ZN92_$LT$tracing_subscriber..fmt..format..escape..EscapingW*
  .text._ZN94_$LT$tracing_subscriber..fmt..format..DefaultVisitor$u2*
  .text._ZN98_$LT$tracing_subscriber..fmt..format..escape..EscapeGua*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
)
*ts_rs-*(
  .text._ZN4core4hash11BuildHasher8hash_one17h* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$GT$$u20$as$u20$core..*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$14reserve_rehash17h*
)
*tungstenite-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK* .text._ZN5bytes5bytes11static_drop17h*
  .text._ZN5bytes5bytes12static_clone17h*
)
*unicode_segmentation-*(
  .text._ZN20unicode_segmentation8grapheme14GraphemeCursor17grapheme*
)
*url-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$as$u20$alloc..vec..s* .text._ZN3url12ParseOptions5parse17h*
  .text._ZN3url3Url12set_fragment17h* .text._ZN3url3Url15take_after_path17h*
  .text._ZN3url3Url38strip_trailing_spaces_from_opaque_path17h* .text._ZN3url3Url4host17h* .text._ZN3url3Url4path17h*
  .text._ZN3url3Url5query17h* .text._ZN3url3Url8password17h* .text._ZN3url3Url8set_path17h*
  .text._ZN3url3Url8username17h* .text._ZN3url4host16parse_ipv4number17h*
  .text._ZN3url4host41Host$LT$alloc..borrow..Cow$LT$str$GT$$GT$9pars* .text._ZN3url6parser12default_port17h*
  .text._ZN3url6parser6Parser10parse_host17h* .text._ZN3url6parser6Parser10parse_path12push_pending17h*
  .text._ZN3url6parser6Parser10parse_path17h* .text._ZN3url6parser6Parser12parse_scheme17h*
  .text._ZN3url6parser6Parser14parse_relative17h* .text._ZN3url6parser6Parser16parse_path_start17h*
  .text._ZN3url6parser6Parser18after_double_slash17h* .text._ZN3url6parser6Parser23with_query_and_fragment17h*
  .text._ZN3url6parser6Parser24parse_query_and_fragment17h* .text._ZN3url6parser6Parser8pop_path17h*
  .text._ZN3url6parser6Parser9parse_url17h* .text._ZN3url7slicing123_$LT$impl$u20$core..ops..index..Index$LT$c*
  .text._ZN3url7slicing125_$LT$impl$u20$core..ops..index..Index$LT$c*
  .text._ZN3url7slicing26_$LT$impl$u20$url..Url$GT$5index17h*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12trim_matches17h*
  .text._ZN4core3str4iter22SplitInternal$LT$P$GT$9next_back17h*
  .text._ZN63_$LT$url..host..Host$LT$S$GT$$u20$as$u20$core..fmt..Dis*
  .text._ZN72_$LT$url..parser..SchemeType$u20$as$u20$core..convert..*
  .text._ZN90_$LT$core..str..iter..Split$LT$P$GT$$u20$as$u20$core..i*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7reserve21do_reserve_*
)
*uuid-*(
  .text._ZN104_$LT$uuid..timestamp..context..v7_support..SharedConte*
  .text._ZN4uuid2v728_$LT$impl$u20$uuid..Uuid$GT$6new_v717h* .text._ZN4uuid2v728_$LT$impl$u20$uuid..Uuid$GT$6now_v717h*
  .text._ZN4uuid3fmt13format_simple17h* .text._ZN57_$LT$uuid..fmt..Simple$u20$as$u20$core..fmt..LowerHex$G*
  .text._ZN57_$LT$uuid..rng..imp..RngImp$u20$as$u20$uuid..rng..Rng$G*
  .text._ZN98_$LT$uuid..timestamp..context..v7_support..ContextV7$u2*
)
*want-*(
  .text._ZN4want3new17h* .text._ZN4want5Giver9poll_want17h*
  .text._ZN64_$LT$want..State$u20$as$u20$core..convert..From$LT$usiz*
)
*whoami-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*xmp_writer-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
*xxhash_rust-*(
  .text._ZN11xxhash_rust4xxh320xxh3_stateful_update17h*
)
*zbus-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_new_uninit*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patternNtB4_12CharSearche*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8grow_one17h*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$11finish_grow17h*
)
*zip-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patternNtB5_12CharSearch*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numyNtB7_5Debug3fmt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB5_6StringNtNtCsgEmfK*
)
} } INSERT BEFORE .text;
