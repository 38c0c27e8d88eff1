/* Written by scripts/bench/order.py. See build.rs. */
SECTIONS { .text.start : {
*addr2line-*(
  .text._RNvMNtCsgEmfK2I1SDS_4core5sliceSh11star* .text._RNvMNtCsgEmfK2I1SDS_4core5sliceSh9ends_*
  .text._RNvMs_NtCslNYArtu3iFV_5alloc3vecINtB4_3* .text.unlikely._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_ve*
)
*aes-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3*
)
*agent_client_protocol-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN104_$LT$core..iter..adapters..cloned.*
  .text._ZN10serde_core3ser10Serializer11collect* .text._ZN10serde_core3ser12SerializeMap15seria*
  .text._ZN10serde_json3ser18format_escaped_str1* .text._ZN10serde_json3ser27format_escaped_str_*
  .text._ZN10serde_json5value2de83_$LT$impl$u20$* .text._ZN10serde_json5value3ser81_$LT$impl$u20*
  .text._ZN10serde_json5value5Value3get17h685781* .text._ZN10serde_json5value8to_value17h7d69858*
  .text._ZN10serde_json5value8to_value17h81f3ca7* .text._ZN10serde_json5value8to_value17hf34d91d*
  .text._ZN112_$LT$indexmap..map..iter..IntoIter* .text._ZN3std6thread5local17LocalKey$LT$T$GT$4*
  .text._ZN4core3ptr103drop_in_place$LT$$u5b$ind* .text._ZN4core3ptr116drop_in_place$LT$alloc..v*
  .text._ZN4core3ptr25swap_nonoverlapping_bytes2* .text._ZN4core3ptr45drop_in_place$LT$serde_jso*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..ve* .text._ZN4core3ptr55drop_in_place$LT$$u5b$serd*
  .text._ZN4core3ptr68drop_in_place$LT$alloc..ve* .text._ZN4core3ptr93drop_in_place$LT$indexmap.*
  .text._ZN4core4hash11BuildHasher8hash_one17h60* .text._ZN4core5slice5index5range17h0577c63e1c2*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$17extend_*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$7reserve1* .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text._ZN67_$LT$$u5b$T$u5d$$u20$as$u20$core..s* .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN68_$LT$indexmap..Bucket$LT$K$C$V$GT$$* .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN73_$LT$indexmap..inner..Core$LT$K$C$V*
  .text._ZN75_$LT$$u5b$T$u5d$$u20$as$u20$alloc..* .text._ZN76_$LT$hashbrown..raw..RawTable$LT$T$*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$* .text._ZN79_$LT$indexmap..map..IndexMap$LT$K$C*
  .text._ZN84_$LT$serde_json..value..de..MapDese* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN86_$LT$serde_json..value..ser..Serial* .text._ZN87_$LT$T$u20$as$u20$alloc..slice..$LT*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10p*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7re*
  .text._ZN9hashbrown3raw13RawTableInner16drop_i* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9hashbrown3raw13RawTableInner17new_un*
)
*alloc-*(
  .text._RNvMNtCslNYArtu3iFV_5alloc6stringNtB2_6* .text._RNvMs3_NtCslNYArtu3iFV_5alloc3stre12to_*
  .text._RNvMs5_NtCslNYArtu3iFV_5alloc4wtf8NtNtC* .text._RNvMs_NtNtCslNYArtu3iFV_5alloc3ffi5c_st*
  .text._RNvNtCslNYArtu3iFV_5alloc4sync32arcinne* .text._RNvNvNtCslNYArtu3iFV_5alloc3fmt6format1*
  .text._RNvXs4_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsD_NtCslNYArtu3iFV_5alloc3vecINtB5_*
  .text._RNvXsP_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text.unlikely._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_ve* .text.unlikely._RNvMs3_NtCslNYArtu3iFV_5alloc7raw_vecIN*
  .text.unlikely._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNt*
)
*annotate_snippets-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*arroy-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy*
)
*async_imap-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*atomic_waker-*(
  .text._ZN12atomic_waker11AtomicWaker4wake17hab* .text._ZN12atomic_waker11AtomicWaker8register1*
)
*aws_lc_rs-*(
  .text._ZN3std4sync4once4Once9call_once28_$u7b$* .text._ZN9aws_lc_rs13try_fips_mode17h9b87ffd00*
)
*aws_lc_sys-*(
  .text.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_lock_w* .text.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_unlock*
  .text.aws_lc_0_48_0_CRYPTO_library_init* .text.aws_lc_0_48_0_FIPS_mode* .text.aws_lc_0_48_0_OPENSSL_cpuid_setup*
  .text.startup.do_library_init* .text.unlikely.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_lock_w*
  .text.unlikely.aws_lc_0_48_0_CRYPTO_STATIC_MUTEX_unlock* .text.unlikely.tree_jitter_free_global_drbg*
)
*axum-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097*
)
*boon-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
)
*bytes-*(
  .text._ZN5bytes5bytes11shared_drop17h6e3f76082* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12shared_clone17he58ca7be* .text._ZN5bytes5bytes20promotable_even_drop17h*
  .text._ZN5bytes5bytes21promotable_even_clone17* .text._ZN5bytes5bytes5Bytes15copy_from_slice17*
  .text._ZN5bytes5bytes5Bytes8split_to17h9a4f975* .text._ZN5bytes9bytes_mut13shared_v_drop17hbf0*
  .text._ZN5bytes9bytes_mut14shared_v_clone17hde* .text._ZN5bytes9bytes_mut8BytesMut13reserve_in*
  .text._ZN5bytes9bytes_mut8BytesMut17advance_un* .text._ZN5bytes9bytes_mut8BytesMut8split_to17h*
  .text._ZN65_$LT$bytes..bytes..Bytes$u20$as$u20* .text._ZN68_$LT$bytes..bytes_mut..BytesMut$u20*
  .text._ZN88_$LT$bytes..bytes..Bytes$u20$as$u20* .text._ZN92_$LT$bytes..bytes..Bytes$u20$as$u20*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
  .text.unlikely._ZN5bytes5bytes17shallow_clone_vec17he26*
)
*calcard-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*cap_primitives-*(
  .text._ZN14cap_primitives2fs8manually4open13in* .text._ZN14cap_primitives2fs8manually4open4sta*
  .text._ZN14cap_primitives2fs8manually4open7Con* .text._ZN14cap_primitives6rustix2fs12metadata_*
  .text._ZN14cap_primitives6rustix2fs14open_unch* .text._ZN14cap_primitives6rustix2fs14stat_unch*
  .text._ZN14cap_primitives6rustix2fs6oflags14co* .text._ZN14cap_primitives6rustix2fs9dir_utils2*
  .text._ZN14cap_primitives6rustix5linux2fs9open* .text._ZN14cap_primitives6rustix5linux2fs9stat*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..* .text._ZN4core3ptr64drop_in_place$LT$cap_primi*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*cap_tempfile-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*cfqm9wqqhwa3i59zrdm9ah4ln-*(
  .text._RNvCsfLfy6EI15iL_7___rustc12___rust_all* .text._RNvCsfLfy6EI15iL_7___rustc14___rust_dea*
  .text._RNvCsfLfy6EI15iL_7___rustc14___rust_rea* .text._RNvCsfLfy6EI15iL_7___rustc19___rust_all*
  .text._RNvCsfLfy6EI15iL_7___rustc35___rust_no_*
)
*chacha20-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3*
)
*clap_builder-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN102_$LT$core..iter..adapters..map..Ma* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$*
  .text._ZN123_$LT$I$u20$as$u20$clap_builder..bu* .text._ZN126_$LT$clap_builder..builder..value_*
  .text._ZN128_$LT$clap_builder..builder..value_* .text._ZN12clap_builder4util8flat_map18Entry$L*
  .text._ZN12clap_builder4util8flat_map20FlatMap* .text._ZN12clap_builder6output5usage5Usage23ge*
  .text._ZN12clap_builder6parser11arg_matcher10A* .text._ZN12clap_builder6parser6parser6Parser12*
  .text._ZN12clap_builder6parser6parser6Parser15* .text._ZN12clap_builder6parser6parser6Parser16*
  .text._ZN12clap_builder6parser6parser6Parser19* .text._ZN12clap_builder6parser6parser6Parser5r*
  .text._ZN12clap_builder6parser6parser6Parser7a* .text._ZN12clap_builder6parser7matches11arg_ma*
  .text._ZN12clap_builder6parser7matches11matche* .text._ZN12clap_builder6parser9validator23gath*
  .text._ZN12clap_builder6parser9validator9Confl* .text._ZN12clap_builder6parser9validator9Valid*
  .text._ZN12clap_builder7builder3arg3Arg11value* .text._ZN12clap_builder7builder3arg3Arg6_build*
  .text._ZN12clap_builder7builder3ext10Extension* .text._ZN12clap_builder7builder7command7Comman*
  .text._ZN12clap_builder7mkeymap7MKeyMap4push17* .text._ZN12clap_builder7mkeymap7MKeyMap6_build*
  .text._ZN142_$LT$alloc..vec..Vec$LT$T$C$A1$GT$* .text._ZN157_$LT$core..option..Option$LT$$RF$s*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT* .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di*
  .text._ZN4core3ptr149drop_in_place$LT$clap_bui* .text._ZN4core3ptr178drop_in_place$LT$core..it*
  .text._ZN4core3ptr66drop_in_place$LT$clap_buil* .text._ZN4core3ptr75drop_in_place$LT$clap_buil*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..ve* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN73_$LT$P$u20$as$u20$clap_builder..bui*
  .text._ZN79_$LT$i64$u20$as$u20$clap_builder..b* .text._ZN79_$LT$u32$u20$as$u20$clap_builder..b*
  .text._ZN99_$LT$clap_builder..builder..styled_* .text.unlikely._ZN12clap_builder7builder7command7Comman*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*clap_complete-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*clap_lex-*(
  .text._ZN67_$LT$std..ffi..os_str..OsStr$u20$as* .text._ZN8clap_lex9ParsedArg7to_long17hae9ed09*
  .text._ZN8clap_lex9ParsedArg8to_short17h00a245* .text._ZN8clap_lex9ParsedArg8to_value17h6b55aa*
)
*compiler_builtins-*(
  .text.__udivti3* .text.fma*
)
*core-*(
  .text._RNvMNtNtCsgEmfK2I1SDS_4core3net6parserN* .text._RNvMs2_NtNtCsgEmfK2I1SDS_4core3fmt8buil*
  .text._RNvMs3_NtNtCsgEmfK2I1SDS_4core3ffi5c_st* .text._RNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB5_9F*
  .text._RNvMsa_NtNtNtCsgEmfK2I1SDS_4core3fmt3nu* .text._RNvMsf_NtNtNtCsgEmfK2I1SDS_4core3fmt3nu*
  .text._RNvMsu_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._RNvNtCsgEmfK2I1SDS_4core3fmt5write*
  .text._RNvNtNtCsgEmfK2I1SDS_4core3str5count14d* .text._RNvNtNtCsgEmfK2I1SDS_4core3str5count23c*
  .text._RNvNtNtCsgEmfK2I1SDS_4core3str8converts* .text._RNvNtNtCsgEmfK2I1SDS_4core5slice6memchr*
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core3num7dec2fl* .text._RNvNvMsa_NtCsgEmfK2I1SDS_4core3fmtNtB7_*
  .text._RNvXNtNtNtCsgEmfK2I1SDS_4core3fmt3num3i* .text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3net6pars*
  .text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3num7dec2* .text._RNvXs2_NtNtCsgEmfK2I1SDS_4core3str5loss*
  .text._RNvXs3_NtCsgEmfK2I1SDS_4core4bstrNtB5_7* .text._RNvXs3_NtNtNtCsgEmfK2I1SDS_4core3fmt3nu*
  .text._RNvXs6_NtNtCsgEmfK2I1SDS_4core3fmt3numj* .text._RNvXs6_NtNtCsgEmfK2I1SDS_4core3net7ip_a*
  .text._RNvXs7_NtCsgEmfK2I1SDS_4core3fmtNtB5_9A* .text._RNvXs9_NtNtNtCsgEmfK2I1SDS_4core3fmt3nu*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._RNvXsb_NtCsgEmfK2I1SDS_4core3fmtNtB5_9F*
  .text._RNvXsd_NtNtNtCsgEmfK2I1SDS_4core3fmt3nu* .text._RNvXse_NtNtNtCsgEmfK2I1SDS_4core3fmt3nu*
  .text._RNvXsi_NtCsgEmfK2I1SDS_4core3fmteNtB5_7* .text._RNvXsu_NtNtCsgEmfK2I1SDS_4core3fmt3numm*
)
*core_detect-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3*
)
*croner-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
)
*encoding_rs-*(
  .text._ZN11encoding_rs5utf_816utf8_valid_up_to* .text._ZN11encoding_rs7Decoder14decode_to_utf8*
  .text._ZN11encoding_rs7Decoder34decode_to_utf8* .text._ZN11encoding_rs7variant14VariantDecoder*
  .text._ZN11encoding_rs8Encoding16utf8_valid_up* .text._ZN11encoding_rs8Encoding19new_variant_d*
)
*encoding_rs_io-*(
  .text._ZN14encoding_rs_io4util11PossibleBom8as* .text._ZN70_$LT$encoding_rs_io..util..TinyTran*
)
*event_listener-*(
  .text._ZN14event_listener7TaskRef9into_task17h* .text._ZN64_$LT$u64$u20$as$u20$event_listener.*
)
*flume-*(
  .text._ZN5flume5async11AsyncSignal3new17hb7c9a* .text._ZN5flume6signal10SyncSignal4wait17h8c0d*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$* .text._ZN67_$LT$flume..signal..SyncSignal$u20$*
  .text._ZN68_$LT$flume..signal..SyncSignal$u20$*
)
*foldhash-*(
  .text._ZN8foldhash4seed19gen_per_hasher_seed17* .text.unlikely._ZN8foldhash15hash_bytes_long17he64a5636*
  .text.unlikely._ZN8foldhash4seed6global10GlobalSeed9ini*
)
*fontconfig_parser-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne*
)
*form_urlencoded-*(
  .text._ZN81_$LT$form_urlencoded..Parse$u20$as$*
)
*futures_core-*(
  .text._ZN12futures_core4task10__internal12atom*
)
*futures_executor-*(
  .text._ZN16futures_executor5enter5enter17hac44* .text._ZN72_$LT$futures_executor..enter..Enter*
  .text._ZN94_$LT$futures_executor..local_pool..*
)
*getrandom-*(
  .text.unlikely._ZN9getrandom8backends27linux_android_wi*
)
*gimli-*(
  .text._RNvMs2_NtCslNYArtu3iFV_5alloc7raw_vecNt* .text._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNt*
  .text._RNvXs1_NtCslNYArtu3iFV_5alloc7raw_vecIN* .text.unlikely._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNt*
)
*globset-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*granit_parser-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN13granit_parser5input3str8StrInput22p*
  .text._ZN13granit_parser7scanner4Span13with_ta* .text._ZN83_$LT$granit_parser..input..str..Str*
)
*grep_regex-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*h2-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN4http6header4name14StandardHeader6as_*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
  .text._ZN9hashbrown3raw13RawTableInner17find_i*
)
*hickory_proto-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*hickory_resolver-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
)
*htmd-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*http-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._ZN112_$LT$http..header..name..HeaderNam* .text._ZN4core3str4iter22SplitInternal$LT$P$GT*
  .text._ZN4http3uri3Uri10from_parts17h0e4acd0c0* .text._ZN4http3uri3Uri11from_shared17hc2ce51e1*
  .text._ZN4http3uri3Uri4port17hf499c14b913283c3* .text._ZN4http3uri4path12PathAndQuery11from_sh*
  .text._ZN4http3uri6scheme20Scheme2$LT$usize$GT* .text._ZN4http3uri7builder7Builder5build17hf50*
  .text._ZN4http3uri9authority4host17h511694bb93* .text._ZN4http3uri9authority9Authority4port17h*
  .text._ZN4http6header4name10HeaderName10from_b* .text._ZN4http6header4name14StandardHeader10fr*
  .text._ZN4http6header4name14StandardHeader6as_* .text._ZN4http6header5value11HeaderValue11from*
  .text._ZN4http6status10StatusCode16canonical_r* .text._ZN4http7request5Parts3new17haff6a32442d*
  .text._ZN4http7request7Builder7version17h27091* .text._ZN4http8response5Parts3new17h8ad5ac278a*
  .text._ZN53_$LT$http..uri..Uri$u20$as$u20$core* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097* .text._ZN66_$LT$http..uri..Uri$u20$as$u20$core*
  .text._ZN66_$LT$http..uri..scheme..Scheme$u20$* .text._ZN72_$LT$http..uri..authority..Authorit*
  .text._ZN83_$LT$http..header..value..HeaderVal* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*httparse-*(
  .text._ZN8httparse10parse_code17hd2b560bc447ac* .text._ZN8httparse12ParserConfig34parse_respon*
  .text._ZN8httparse12parse_reason17h60cabc7bd99* .text._ZN8httparse25parse_headers_iter_uninit1*
  .text._ZN8httparse4simd4avx227match_header_val* .text._ZN8httparse8Response36parse_with_config*
)
*hyper-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._ZN4core3ptr68drop_in_place$LT$core..opt*
  .text._ZN4core3ptr77drop_in_place$LT$core..opt* .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri*
  .text._ZN4core3str4iter22SplitInternal$LT$P$GT* .text._ZN4http6header3map15hash_elem_using17h0*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$1* .text._ZN4http6header3map18HeaderMap$LT$T$GT$4*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$5* .text._ZN4http6header3map18HeaderMap$LT$T$GT$6*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$8* .text._ZN4http6header4name14StandardHeader6as_*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097* .text._ZN5hyper4body4chan6Sender10poll_ready17*
  .text._ZN5hyper4body4chan6Sender13try_send_dat* .text._ZN5hyper4body4chan7channel17hb2706bc6ac*
  .text._ZN5hyper4body4chan8Receiver13take_trail* .text._ZN5hyper4body4chan8Receiver9poll_next17*
  .text._ZN5hyper4body8incoming8Incoming11new_ch* .text._ZN5hyper5proto2h12io12ReadStrategy6reco*
  .text._ZN5hyper5proto2h14role13write_headers17* .text._ZN5hyper5proto2h18dispatch15SenderDropG*
  .text._ZN5hyper7headers14te_is_trailers17h3324* .text._ZN5hyper7headers20connection_any_close1*
  .text._ZN5hyper7headers24content_length_parse_* .text._ZN67_$LT$hyper..body..chan..Sender$u20$*
  .text._ZN67_$LT$hyper..body..incoming..Incomin* .text._ZN69_$LT$hyper..body..chan..Receiver$u2*
  .text._ZN70_$LT$hyper..proto..h1..role..FastWr* .text._ZN85_$LT$hyper..proto..h1..dispatch..Se*
  .text._ZN85_$LT$hyper..proto..h1..role..Client* .text._ZN96_$LT$http..header..map..ValueIter$L*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*hyper_rustls-*(
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
)
*hyper_util-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._ZN10hyper_util6client19strip_ipv6_brack*
  .text._ZN10hyper_util6client6legacy4pool10Expi* .text._ZN10hyper_util6client6legacy6client11or*
  .text._ZN10hyper_util6client6legacy6client13do* .text._ZN10hyper_util6client6legacy6client14ex*
  .text._ZN10hyper_util6client6legacy6client20ge* .text._ZN10hyper_util6client6legacy7connect10P*
  .text._ZN10hyper_util6client6legacy7connect3dn* .text._ZN10hyper_util6client6legacy7connect4ht*
  .text._ZN10hyper_util6client6legacy7connect5Ex* .text._ZN10hyper_util6client6legacy7connect9Co*
  .text._ZN127_$LT$hyper_util..client..legacy..c* .text._ZN4core3ptr35drop_in_place$LT$http..uri*
  .text._ZN4core3ptr54drop_in_place$LT$hyper_uti* .text._ZN4core3ptr70drop_in_place$LT$core..opt*
  .text._ZN4core4iter6traits8iterator8Iterator9p* .text._ZN4http10extensions10Extensions6insert1*
  .text._ZN4http3uri7builder7Builder3map17h14d16* .text._ZN4http3uri7builder7Builder3map17hc1043*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097* .text._ZN77_$LT$hyper_util..rt..tokio..TokioTi*
  .text._ZN82_$LT$hyper_util..rt..tokio..TokioSl* .text._ZN84_$LT$hyper_util..client..legacy..ti*
  .text._ZN99_$LT$hyper_util..client..legacy..cl* .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*idna-*(
  .text._ZN4idna24domain_to_ascii_from_cow17h83e* .text._ZN4idna5uts465Uts4617process_innermost1*
  .text._ZN4idna5uts465Uts4617to_ascii_from_cow1*
)
*ignore-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*image-*(
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._ZN107_$LT$image..error..UnsupportedErro*
  .text._ZN5image2io14free_functions12guess_form*
)
*include_dir-*(
  .text._ZN11include_dir4file4File13contents_utf*
)
*indicatif-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
)
*itoa-*(
  .text._ZN38_$LT$u32$u20$as$u20$itoa..Unsigned$* .text._ZN38_$LT$u64$u20$as$u20$itoa..Unsigned$*
)
*jiff-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN108_$LT$jiff..signed_duration..Signed*
  .text._ZN112_$LT$jiff..fmt..strtime..BrokenDow* .text._ZN3std4sync4once4Once15call_once_force2*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$5rfin* .text._ZN4core3str7pattern14TwoWaySearcher9nex*
  .text._ZN4core5slice4sort6shared5pivot11median* .text._ZN4core5slice4sort6shared9smallsort12so*
  .text._ZN4core5slice4sort6shared9smallsort19bi* .text._ZN4core5slice4sort6shared9smallsort31sm*
  .text._ZN4core5slice4sort6stable14driftsort_ma* .text._ZN4core5slice4sort6stable5drift4sort17h*
  .text._ZN4core5slice4sort6stable9quicksort9qui* .text._ZN4jiff2tz2db16TimeZoneDatabase3get17hd*
  .text._ZN4jiff2tz2db16TimeZoneDatabase8from_en* .text._ZN4jiff2tz2db17special_time_zone17hcf45*
  .text._ZN4jiff2tz2db2db17h62a650465009332cE* .text._ZN4jiff2tz2db8zoneinfo5inner11CachedZon*
  .text._ZN4jiff2tz2db8zoneinfo5inner14CachedTim* .text._ZN4jiff2tz2db8zoneinfo5inner18ZoneInfoN*
  .text._ZN4jiff2tz2db8zoneinfo5inner4walk17hca7* .text._ZN4jiff2tz2db8zoneinfo5inner8Database3g*
  .text._ZN4jiff2tz2db8zoneinfo5inner8Database8f* .text._ZN4jiff2tz6system3get17hfac58e66bc03749*
  .text._ZN4jiff2tz6system3sys4read17h62dee30b2a* .text._ZN4jiff2tz8timezone8TimeZone4tzif17h9de*
  .text._ZN4jiff3fmt5Write10as_mut_vec17h9483986* .text._ZN4jiff3fmt7strtime14BrokenDownTime18fo*
  .text._ZN4jiff3fmt7strtime14BrokenDownTime7to_* .text._ZN4jiff3fmt7strtime7printer9Formatter6f*
  .text._ZN4jiff3fmt8temporal7printer15DateTimeP* .text._ZN4jiff3now3sys11system_time17h7ad40b24*
  .text._ZN4jiff4util2fs23last_modified_from_fil* .text._ZN60_$LT$jiff..civil..date..Date$u20$as*
  .text._ZN66_$LT$jiff..fmt..strtime..Display$u2* .text._ZN68_$LT$jiff..fmt..StdFmtWrite$LT$W$GT*
  .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*jiff_core-*(
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_bo* .text._ZN9jiff_core2tz4tzif5query47_$LT$impl$u*
  .text._ZN9jiff_core2tz4tzif6parser14ParsedTime* .text._ZN9jiff_core2tz4tzif6parser17ParsedTran*
  .text._ZN9jiff_core2tz4tzif6parser47_$LT$impl$* .text._ZN9jiff_core2tz5posix6Parser18parse_abb*
  .text._ZN9jiff_core2tz5posix6Parser18parse_pos* .text._ZN9jiff_core2tz5posix6Parser21parse_pos*
  .text._ZN9jiff_core2tz5posix6Parser5parse17h57* .text._ZN9jiff_core2tz5posix8TimeZone12dst_inf*
  .text._ZN9jiff_core2tz5posix8TimeZone15next_tr* .text._ZN9jiff_core2tz5posix8TimeZone9to_offse*
  .text._ZN9jiff_core4util5crc323sum17ha89b37779* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*krilla-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN9hashbrown3raw13RawTableInner17find_i*
)
*lettre-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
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
  .text.generateSortTail* .text.getAndInitPage* .text.getCellInfo* .text.getPageError* .text.getPageNormal*
  .text.getSafetyLevel* .text.growOp3* .text.insertCell* .text.keywordCode.constprop.0* .text.likeFunc*
  .text.memjrnlClose* .text.memjrnlWrite* .text.minMaxFinalize* .text.moveToChild* .text.moveToLeftmost*
  .text.moveToRoot* .text.newDatabase* .text.nolockClose* .text.openDatabase* .text.openDirectory* .text.pageFindSlot*
  .text.pageFreeArray* .text.pageInsertArray* .text.pagerOpenSavepoint* .text.pagerOpenWal*
  .text.pagerUnlockAndRollback* .text.pagerWalFrames* .text.pager_end_transaction* .text.pager_unlock*
  .text.pager_write* .text.pager_write_pagelist* .text.parserAddExprIdListTerm* .text.patternCompare*
  .text.pcache1Alloc* .text.pcache1Cachesize* .text.pcache1Create* .text.pcache1Destroy* .text.pcache1EnforceMaxPage*
  .text.pcache1Fetch* .text.pcache1FetchStage2* .text.pcache1Free* .text.pcache1Init* .text.pcache1ResizeHash*
  .text.pcache1Truncate* .text.pcache1TruncateUnsafe* .text.pcache1Unpin* .text.pcacheFetchFinishWithInit*
  .text.pcacheManageDirtyList* .text.pcacheSortDirtyList* .text.posixIoFinderImpl* .text.posixOpen*
  .text.propagateConstantExprRewrite* .text.pthreadMutexAlloc* .text.pthreadMutexEnter* .text.pthreadMutexFree*
  .text.pthreadMutexInit* .text.pthreadMutexLeave* .text.pushOntoSorter* .text.readDbPage* .text.releaseAllSavepoints*
  .text.releaseMemArray.part.0* .text.removeElement* .text.resetAccumulator* .text.resizeResolveLabel*
  .text.resolveExprStep* .text.resolveOrderGroupBy* .text.resolveP2Values* .text.resolveSelectStep* .text.robust_open*
  .text.saveCursorsOnList* .text.selectAddSubqueryTypeInfo* .text.selectExpander* .text.selectInnerLoop*
  .text.setAllPagerFlags.part.0* .text.setDateTimeToCurrent* .text.setPragmaResultColumnNames* .text.setupLookaside*
  .text.sqlite3AddColumn* .text.sqlite3AddDefaultValue* .text.sqlite3AddPrimaryKey* .text.sqlite3AddReturning*
  .text.sqlite3AffinityType* .text.sqlite3AnalysisLoad* .text.sqlite3AtoF* .text.sqlite3BinaryCompare*
  .text.sqlite3BitvecDestroy* .text.sqlite3BitvecSet* .text.sqlite3BlobCompare* .text.sqlite3BtreeClose.isra.0*
  .text.sqlite3BtreeCommitPhaseOne.part.0* .text.sqlite3BtreeCommitPhaseTwo* .text.sqlite3BtreeCreateTable*
  .text.sqlite3BtreeCursor* .text.sqlite3BtreeDelete* .text.sqlite3BtreeFirst* .text.sqlite3BtreeIndexMoveto*
  .text.sqlite3BtreeInsert* .text.sqlite3BtreeNext.constprop.0* .text.sqlite3BtreeOpen*
  .text.sqlite3BtreeRollback.isra.0* .text.sqlite3BtreeSavepoint.part.0* .text.sqlite3BtreeSetCacheSize.isra.0*
  .text.sqlite3BtreeSetVersion* .text.sqlite3BtreeTableMoveto* .text.sqlite3BtreeUpdateMeta*
  .text.sqlite3CheckObjectName* .text.sqlite3CodeRhsOfIN* .text.sqlite3CodeRowTrigger* .text.sqlite3ColumnIndex*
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
  .text.sqlite3LocateCollSeq* .text.sqlite3LocateTable* .text.sqlite3LockAndPrepare* .text.sqlite3MPrintf*
  .text.sqlite3Malloc* .text.sqlite3Malloc.part.0* .text.sqlite3MemCompare* .text.sqlite3MemFree* .text.sqlite3MemInit*
  .text.sqlite3MemMalloc* .text.sqlite3MemRealloc* .text.sqlite3MemRoundup* .text.sqlite3MemSize*
  .text.sqlite3NameFromToken* .text.sqlite3NestedParse* .text.sqlite3OpenTable* .text.sqlite3OpenTableAndIndices*
  .text.sqlite3OsSync.part.0* .text.sqlite3PExpr* .text.sqlite3PExprIs* .text.sqlite3PagerClose.isra.0*
  .text.sqlite3PagerCommitPhaseOne.part.0* .text.sqlite3PagerOpenWal* .text.sqlite3PagerRollback*
  .text.sqlite3PagerSetJournalMode* .text.sqlite3PagerSetPagesize* .text.sqlite3PagerSharedLock*
  .text.sqlite3ParseObjectReset* .text.sqlite3ParseUri.constprop.0* .text.sqlite3ParserAddCleanup*
  .text.sqlite3PcacheMakeClean* .text.sqlite3PcacheRelease* .text.sqlite3PcacheSetPageSize* .text.sqlite3PcacheTruncate*
  .text.sqlite3Pragma* .text.sqlite3Prepare* .text.sqlite3ReadSchema* .text.sqlite3Realloc* .text.sqlite3Reprepare*
  .text.sqlite3ResolveExprListNames* .text.sqlite3ResolveExprNames* .text.sqlite3ResolveOrderGroupBy*
  .text.sqlite3ResolveSelfReference* .text.sqlite3RtreeInit* .text.sqlite3RunParser* .text.sqlite3Savepoint*
  .text.sqlite3SchemaGet* .text.sqlite3Select* .text.sqlite3SelectNew* .text.sqlite3SelectPopWith*
  .text.sqlite3SelectPrep* .text.sqlite3SelectWalkNoop* .text.sqlite3SetTextEncoding* .text.sqlite3ShadowTableName*
  .text.sqlite3SrcListAppend* .text.sqlite3SrcListAppendFromTerm* .text.sqlite3SrcListAssignCursors*
  .text.sqlite3SrcListDelete* .text.sqlite3SrcListIndexedBy* .text.sqlite3SrcListLookup* .text.sqlite3StartTable*
  .text.sqlite3TableAffinity* .text.sqlite3TestExtInit* .text.sqlite3TriggerColmask* .text.sqlite3TriggerList.isra.0*
  .text.sqlite3TwoPartName* .text.sqlite3UniqueConstraint* .text.sqlite3Update.constprop.0* .text.sqlite3VMPrintf*
  .text.sqlite3VdbeAddFunctionCall.isra.0* .text.sqlite3VdbeAddOp3* .text.sqlite3VdbeAddOp3.constprop.0*
  .text.sqlite3VdbeAddParseSchemaOp* .text.sqlite3VdbeChangeP4* .text.sqlite3VdbeChangeToNoop.isra.0*
  .text.sqlite3VdbeDelete* .text.sqlite3VdbeExec* .text.sqlite3VdbeExplain* .text.sqlite3VdbeFinishMoveto*
  .text.sqlite3VdbeFreeCursorNN* .text.sqlite3VdbeGetBoundValue.constprop.0* .text.sqlite3VdbeHalt*
  .text.sqlite3VdbeIntValue* .text.sqlite3VdbeLoadString* .text.sqlite3VdbeMakeReady* .text.sqlite3VdbeMemCast*
  .text.sqlite3VdbeMemFromBtreeZeroOffset* .text.sqlite3VdbeMemGrow* .text.sqlite3VdbeMemMakeWriteable*
  .text.sqlite3VdbeMemSetStr* .text.sqlite3VdbeMemSetText* .text.sqlite3VdbeMemStringify*
  .text.sqlite3VdbeMemZeroTerminateIfAble* .text.sqlite3VdbeRecordCompareWithSkip* .text.sqlite3VdbeResolveLabel*
  .text.sqlite3VdbeSerialGet* .text.sqlite3VdbeSetNumCols* .text.sqlite3VdbeSorterReset* .text.sqlite3VdbeSwap*
  .text.sqlite3VdbeTransferError* .text.sqlite3VtabCreateModule* .text.sqlite3VtabOverloadFunction*
  .text.sqlite3VtabSavepoint* .text.sqlite3WalClose* .text.sqlite3WalDefaultHook* .text.sqlite3WalkExprNN*
  .text.sqlite3WalkSelect* .text.sqlite3WalkWinDefnDummyCallback* .text.sqlite3WhereAddLimit* .text.sqlite3WhereBegin*
  .text.sqlite3WhereClauseClear* .text.sqlite3WhereCodeOneLoopStart* .text.sqlite3WhereEnd*
  .text.sqlite3WhereExprUsageFull* .text.sqlite3WhereSplit* .text.sqlite3_aggregate_context* .text.sqlite3_bind_blob64*
  .text.sqlite3_bind_int64* .text.sqlite3_bind_null* .text.sqlite3_bind_parameter_count*
  .text.sqlite3_bind_parameter_name* .text.sqlite3_bind_text64* .text.sqlite3_busy_handler* .text.sqlite3_busy_timeout*
  .text.sqlite3_changes* .text.sqlite3_changes64* .text.sqlite3_clear_bindings* .text.sqlite3_column_count*
  .text.sqlite3_column_database_name* .text.sqlite3_column_decltype* .text.sqlite3_column_name*
  .text.sqlite3_column_origin_name* .text.sqlite3_column_table_name* .text.sqlite3_column_text*
  .text.sqlite3_column_type* .text.sqlite3_column_value* .text.sqlite3_config* .text.sqlite3_context_db_handle*
  .text.sqlite3_create_function* .text.sqlite3_create_function_v2* .text.sqlite3_create_module*
  .text.sqlite3_create_module_v2* .text.sqlite3_db_handle* .text.sqlite3_errcode* .text.sqlite3_exec*
  .text.sqlite3_extended_result_codes* .text.sqlite3_file_control* .text.sqlite3_finalize* .text.sqlite3_free*
  .text.sqlite3_free_filename* .text.sqlite3_get_autocommit* .text.sqlite3_initialize* .text.sqlite3_last_insert_rowid*
  .text.sqlite3_malloc* .text.sqlite3_malloc64* .text.sqlite3_mprintf* .text.sqlite3_mutex_alloc*
  .text.sqlite3_mutex_enter* .text.sqlite3_mutex_free* .text.sqlite3_mutex_leave* .text.sqlite3_open_v2*
  .text.sqlite3_os_init* .text.sqlite3_overload_function* .text.sqlite3_prepare_v2* .text.sqlite3_prepare_v3*
  .text.sqlite3_randomness* .text.sqlite3_realloc64* .text.sqlite3_reset* .text.sqlite3_result_int*
  .text.sqlite3_result_int64* .text.sqlite3_result_text* .text.sqlite3_snprintf* .text.sqlite3_sql* .text.sqlite3_step*
  .text.sqlite3_stmt_isexplain* .text.sqlite3_stmt_readonly* .text.sqlite3_str_append* .text.sqlite3_str_appendall*
  .text.sqlite3_str_vappendf* .text.sqlite3_stricmp* .text.sqlite3_strnicmp* .text.sqlite3_uri_boolean*
  .text.sqlite3_uri_parameter* .text.sqlite3_user_data* .text.sqlite3_value_blob* .text.sqlite3_value_bytes*
  .text.sqlite3_value_dup* .text.sqlite3_value_free* .text.sqlite3_value_int64* .text.sqlite3_value_numeric_type*
  .text.sqlite3_value_text* .text.sqlite3_value_type* .text.sqlite3_vfs_find* .text.sqlite3_vfs_register*
  .text.sqlite3_vmprintf* .text.sqlite3_wal_autocheckpoint* .text.sqlite3_wal_hook* .text.strAccumFinishRealloc*
  .text.subjournalPageIfRequired* .text.sumFinalize* .text.sumStep* .text.termCanDriveIndex* .text.tokenExpr*
  .text.triggersReallyExist* .text.unixAccess* .text.unixCurrentTimeInt64* .text.unixDelete*
  .text.unixDeviceCharacteristics* .text.unixFileControl* .text.unixFileLock.isra.0* .text.unixFileSize*
  .text.unixFullPathname* .text.unixGetpagesize* .text.unixLock* .text.unixLockSharedMemory* .text.unixOpen*
  .text.unixRandomness* .text.unixRead* .text.unixShmBarrier* .text.unixShmLock* .text.unixShmMap* .text.unixSync*
  .text.unixUnlock* .text.unixWrite* .text.unlikely.exprAnalyze* .text.unlikely.sqlite3AddPrimaryKey*
  .text.unlikely.sqlite3CreateIndex* .text.unlikely.sqlite3EndTable* .text.unlikely.sqlite3ExprCodeGetColumnOfTable*
  .text.unlikely.sqlite3ExprCodeTarget* .text.unlikely.sqlite3ExprIfFalse* .text.unlikely.sqlite3ExprIfTrue*
  .text.unlikely.sqlite3ExprImpliesExpr* .text.unlikely.sqlite3GenerateConstraintChecks* .text.unlikely.sqlite3Insert*
  .text.unlikely.sqlite3IsReadOnly* .text.unlikely.sqlite3OpenTable* .text.unlikely.sqlite3Pragma*
  .text.unlikely.sqlite3Update.constprop.0* .text.unlikely.sqlite3VdbeExec* .text.unlikely.sqlite3VtabOverloadFunction*
  .text.unlikely.sqlite3WhereBegin* .text.unlikely.sqlite3WhereCodeOneLoopStart* .text.unlikely.sqlite3WhereEnd*
  .text.updateAccumulator* .text.updateRangeAffinityStr* .text.valueFromExpr.constprop.0* .text.valueNew*
  .text.valueToText* .text.vdbeChangeP4Full* .text.vdbeCloseStatement* .text.vdbeMemAddTerminator* .text.vdbeMemClear*
  .text.vdbeMergeEngineFree* .text.vdbeRecordCompareInt* .text.vdbeRecordCompareString* .text.vdbeUnbind.part.0*
  .text.verifyDbFile* .text.walChecksumBytes* .text.walFindFrame.constprop.0* .text.walIndexAppend*
  .text.walIndexPageRealloc* .text.walIndexReadHdr* .text.walIndexTryHdr* .text.walIndexWriteHdr*
  .text.walWriteOneFrame.isra.0* .text.walWriteToLog* .text.whereClauseInsert* .text.whereInfoFree*
  .text.whereInterstageHeuristic* .text.whereLoopAddAll* .text.whereLoopAddBtree* .text.whereLoopAddBtreeIndex*
  .text.whereLoopCheaperProperSubset* .text.whereLoopFindLesser* .text.whereLoopInsert* .text.whereLoopOutputAdjust*
  .text.wherePathSatisfiesOrderBy* .text.wherePathSolver.isra.0* .text.whereScanInit* .text.whereScanNext*
  .text.whereUsablePartialIndex* .text.writeJournalHdr.constprop.0* .text.yy_reduce.constprop.0* .text.zeroPage*
)
*mail_auth-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*.majlis.*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXs2_NtCslNYArtu3iFV_5alloc3streNtNtB*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._ZN102_$LT$core..iter..adapters..map..Ma*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIt* .text._ZN104_$LT$core..iter..adapters..cloned.*
  .text._ZN106_$LT$core..iter..adapters..chain..* .text._ZN10majlis_app3App9shut_down28_$u7b$$u7*
  .text._ZN10majlis_app4crew69_$LT$impl$u20$majl* .text._ZN10majlis_app4keys33_$LT$impl$u20$majl*
  .text._ZN10majlis_app5rooms33_$LT$impl$u20$maj* .text._ZN10majlis_app6routes33_$LT$impl$u20$ma*
  .text._ZN10majlis_app8machines41_$LT$impl$u20$* .text._ZN10majlis_app9always_on33_$LT$impl$u20*
  .text._ZN10majlis_app9always_on4role33_$LT$imp* .text._ZN10majlis_mcp3hub3Hub11end_servers17h7*
  .text._ZN110_$LT$futures_util..stream..try_str* .text._ZN11majlis_room3bus3Bus3own28_$u7b$$u7b*
  .text._ZN11majlis_room3bus3Bus4take28_$u7b$$u7* .text._ZN11majlis_room3bus3Bus4turn28_$u7b$$u7*
  .text._ZN11majlis_room3bus3Bus6settle28_$u7b$$* .text._ZN11majlis_room3bus3Bus7deliver28_$u7b$*
  .text._ZN11majlis_room3run3Run4open28_$u7b$$u7* .text._ZN11majlis_room3run3Run8write_as28_$u7b*
  .text._ZN11majlis_room5floor39_$LT$impl$u20$ma* .text._ZN11majlis_room7address39_$LT$impl$u20$*
  .text._ZN11sqlx_sqlite10connection8executor113* .text._ZN11sqlx_sqlite7options20SqliteConnectO*
  .text._ZN121_$LT$hashbrown..map..HashMap$LT$K$* .text._ZN127_$LT$I$u20$as$u20$clap_builder..bu*
  .text._ZN129_$LT$$u5b$core..mem..maybe_uninit.* .text._ZN12clap_builder4util8flat_map20FlatMap*
  .text._ZN12clap_builder4util9any_value8AnyValu* .text._ZN12clap_builder6derive6Parser9try_pars*
  .text._ZN12clap_builder6parser7matches11arg_ma* .text._ZN12clap_builder7builder3arg3Arg11value*
  .text._ZN12clap_builder7builder3arg3Arg12value* .text._ZN12clap_builder7builder3arg3Arg14confl*
  .text._ZN12clap_builder7builder3arg3Arg18confl* .text._ZN12clap_builder7builder3arg3Arg23requi*
  .text._ZN12clap_builder7builder3arg3Arg8requir* .text._ZN12clap_builder7builder7command7Comman*
  .text._ZN12clap_builder7builder9arg_group8ArgG* .text._ZN12clap_builder7mkeymap7MKeyMap8mut_ar*
  .text._ZN12majlis_store12shared_files37_$LT$im* .text._ZN12majlis_store3sql14Query$LT$T$GT$14f*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$7ex* .text._ZN12majlis_store3sql14Query$LT$T$GT$9fe*
  .text._ZN12majlis_store3sql37_$LT$impl$u20$maj* .text._ZN12majlis_store4team37_$LT$impl$u20$ma*
  .text._ZN12majlis_store5Store4open28_$u7b$$u7b* .text._ZN12majlis_store5rooms37_$LT$impl$u20$m*
  .text._ZN12majlis_store6leases37_$LT$impl$u20$* .text._ZN12majlis_store7devices37_$LT$impl$u20*
  .text._ZN12majlis_store8messages37_$LT$impl$u2* .text._ZN12majlis_store8messages4kind17hd1dee1*
  .text._ZN131_$LT$futures_util..stream..try_str* .text._ZN136_$LT$std..collections..hash..map..*
  .text._ZN3std2rt10lang_start28_$u7b$$u7b$closu* .text._ZN3std3sys9backtrace28__rust_begin_shor*
  .text._ZN3std4sync4once4Once15call_once_force2* .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4* .text._ZN45_$LT$T$u20$as$u20$alloc..string..To*
  .text._ZN4core3ops8function6FnOnce9call_once17* .text._ZN4core3ptr101drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr103drop_in_place$LT$majlis_r* .text._ZN4core3ptr103drop_in_place$LT$tokio..s*
  .text._ZN4core3ptr105drop_in_place$LT$alloc..v* .text._ZN4core3ptr106drop_in_place$LT$alloc..v*
  .text._ZN4core3ptr106drop_in_place$LT$majlis_a* .text._ZN4core3ptr107drop_in_place$LT$majlis_a*
  .text._ZN4core3ptr108drop_in_place$LT$majlis_a* .text._ZN4core3ptr108drop_in_place$LT$tokio..s*
  .text._ZN4core3ptr109drop_in_place$LT$core..op* .text._ZN4core3ptr109drop_in_place$LT$majlis_a*
  .text._ZN4core3ptr110drop_in_place$LT$majlis_a* .text._ZN4core3ptr111drop_in_place$LT$$u5b$$LP*
  .text._ZN4core3ptr112drop_in_place$LT$majlis_s* .text._ZN4core3ptr113drop_in_place$LT$majlis_a*
  .text._ZN4core3ptr113drop_in_place$LT$majlis_s* .text._ZN4core3ptr114drop_in_place$LT$majlis_a*
  .text._ZN4core3ptr115drop_in_place$LT$majlis_a* .text._ZN4core3ptr115drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr115drop_in_place$LT$std..syn* .text._ZN4core3ptr116drop_in_place$LT$majlis_a*
  .text._ZN4core3ptr117drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr118drop_in_place$LT$majlis_a*
  .text._ZN4core3ptr118drop_in_place$LT$majlis_s* .text._ZN4core3ptr119drop_in_place$LT$majlis_a*
  .text._ZN4core3ptr120drop_in_place$LT$flume..a* .text._ZN4core3ptr121drop_in_place$LT$core..pi*
  .text._ZN4core3ptr121drop_in_place$LT$majlis_r* .text._ZN4core3ptr122drop_in_place$LT$alloc..v*
  .text._ZN4core3ptr122drop_in_place$LT$majlis_r* .text._ZN4core3ptr124drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr126drop_in_place$LT$core..re* .text._ZN4core3ptr127drop_in_place$LT$alloc..v*
  .text._ZN4core3ptr127drop_in_place$LT$majlis_s* .text._ZN4core3ptr129drop_in_place$LT$core..op*
  .text._ZN4core3ptr130drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr132drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr132drop_in_place$LT$tokio..s* .text._ZN4core3ptr135drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr142drop_in_place$LT$majlis_a* .text._ZN4core3ptr146drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr147drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr148drop_in_place$LT$alloc..c*
  .text._ZN4core3ptr149drop_in_place$LT$majlis_a* .text._ZN4core3ptr150drop_in_place$LT$core..op*
  .text._ZN4core3ptr158drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr168drop_in_place$LT$core..it*
  .text._ZN4core3ptr184drop_in_place$LT$futures_* .text._ZN4core3ptr195drop_in_place$LT$tokio..t*
  .text._ZN4core3ptr212drop_in_place$LT$majlis_a* .text._ZN4core3ptr216drop_in_place$LT$core..op*
  .text._ZN4core3ptr217drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr221drop_in_place$LT$alloc..v*
  .text._ZN4core3ptr222drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr224drop_in_place$LT$alloc..b*
  .text._ZN4core3ptr250drop_in_place$LT$majlis_s* .text._ZN4core3ptr262drop_in_place$LT$core..pi*
  .text._ZN4core3ptr309drop_in_place$LT$sqlx_sql* .text._ZN4core3ptr323drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr361drop_in_place$LT$futures_* .text._ZN4core3ptr38drop_in_place$LT$clap_lex.*
  .text._ZN4core3ptr39drop_in_place$LT$majlis..u* .text._ZN4core3ptr433drop_in_place$LT$futures_*
  .text._ZN4core3ptr43drop_in_place$LT$majlis_ap* .text._ZN4core3ptr43drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr45drop_in_place$LT$majlis..f* .text._ZN4core3ptr46drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr46drop_in_place$LT$majlis..k* .text._ZN4core3ptr46drop_in_place$LT$majlis_mc*
  .text._ZN4core3ptr46drop_in_place$LT$tokio..ti* .text._ZN4core3ptr47drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr47drop_in_place$LT$sqlx_core* .text._ZN4core3ptr48drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_pr* .text._ZN4core3ptr48drop_in_place$LT$sqlx_sqli*
  .text._ZN4core3ptr49drop_in_place$LT$alloc..ve* .text._ZN4core3ptr49drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_pr* .text._ZN4core3ptr50drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr50drop_in_place$LT$tokio..sy* .text._ZN4core3ptr51drop_in_place$LT$clap_buil*
  .text._ZN4core3ptr51drop_in_place$LT$majlis..t* .text._ZN4core3ptr51drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_pr* .text._ZN4core3ptr52drop_in_place$LT$clap_buil*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_pr* .text._ZN4core3ptr52drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr53drop_in_place$LT$majlis_pr* .text._ZN4core3ptr53drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_ap* .text._ZN4core3ptr54drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr55drop_in_place$LT$tokio..ru* .text._ZN4core3ptr56drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr56drop_in_place$LT$tokio..ru* .text._ZN4core3ptr57drop_in_place$LT$majlis_ex*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_st* .text._ZN4core3ptr58drop_in_place$LT$tokio..sy*
  .text._ZN4core3ptr59drop_in_place$LT$clap_buil* .text._ZN4core3ptr59drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr59drop_in_place$LT$sqlx_core* .text._ZN4core3ptr60drop_in_place$LT$clap_buil*
  .text._ZN4core3ptr60drop_in_place$LT$tokio..ru* .text._ZN4core3ptr61drop_in_place$LT$sqlx_core*
  .text._ZN4core3ptr62drop_in_place$LT$majlis_pr* .text._ZN4core3ptr63drop_in_place$LT$clap_buil*
  .text._ZN4core3ptr65drop_in_place$LT$alloc..ve* .text._ZN4core3ptr65drop_in_place$LT$majlis..p*
  .text._ZN4core3ptr65drop_in_place$LT$majlis_pr* .text._ZN4core3ptr66drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr67drop_in_place$LT$core..opt* .text._ZN4core3ptr70drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr70drop_in_place$LT$core..opt* .text._ZN4core3ptr70drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr71drop_in_place$LT$majlis_ap* .text._ZN4core3ptr72drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr72drop_in_place$LT$tokio..ru* .text._ZN4core3ptr72drop_in_place$LT$tokio..sy*
  .text._ZN4core3ptr73drop_in_place$LT$alloc..ve* .text._ZN4core3ptr73drop_in_place$LT$clap_buil*
  .text._ZN4core3ptr73drop_in_place$LT$tokio..ru* .text._ZN4core3ptr74drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr75drop_in_place$LT$alloc..ve* .text._ZN4core3ptr75drop_in_place$LT$clap_buil*
  .text._ZN4core3ptr75drop_in_place$LT$majlis..r* .text._ZN4core3ptr75drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr76drop_in_place$LT$alloc..ve* .text._ZN4core3ptr76drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr76drop_in_place$LT$majlis_ro* .text._ZN4core3ptr77drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr77drop_in_place$LT$majlis_ro* .text._ZN4core3ptr78drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr78drop_in_place$LT$core..opt* .text._ZN4core3ptr79drop_in_place$LT$majlis_ro*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_st* .text._ZN4core3ptr81drop_in_place$LT$majlis_ro*
  .text._ZN4core3ptr81drop_in_place$LT$majlis_st* .text._ZN4core3ptr82drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr82drop_in_place$LT$core..opt* .text._ZN4core3ptr82drop_in_place$LT$majlis..f*
  .text._ZN4core3ptr82drop_in_place$LT$tokio..sy* .text._ZN4core3ptr83drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr83drop_in_place$LT$majlis..k* .text._ZN4core3ptr84drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr86drop_in_place$LT$alloc..bo* .text._ZN4core3ptr86drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr916drop_in_place$LT$futures_* .text._ZN4core3ptr93drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr93drop_in_place$LT$sqlx_core* .text._ZN4core3ptr95drop_in_place$LT$tokio..sy*
  .text._ZN4core3ptr96drop_in_place$LT$$u5b$allo* .text._ZN4core3ptr97drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr97drop_in_place$LT$core..opt* .text._ZN4core3ptr97drop_in_place$LT$tokio..sy*
  .text._ZN4core3ptr98drop_in_place$LT$alloc..ve* .text._ZN4core6option19Option$LT$$RF$T$GT$6clo*
  .text._ZN5alloc11collections9vec_deque21VecDeq* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_bo*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6remove17* .text._ZN5alloc4sync12Arc$LT$T$GT$3new17hf969d*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9downgra* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text._ZN5alloc5slice29_$LT$impl$u20$$u5b$T$u5* .text._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
  .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT* .text._ZN5tokio4sync4mpsc4chan7channel17h51782*
  .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$4loc* .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$7acq*
  .text._ZN5tokio4task5spawn5spawn17h9e8be7da2b2* .text._ZN5tokio7runtime4task3raw4poll17h0c23ca*
  .text._ZN5tokio7runtime4task3raw8shutdown17hcf* .text._ZN5tokio7runtime4task4core17Cell$LT$T$C*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C* .text._ZN5tokio7runtime4task4list19OwnedTasks$*
  .text._ZN5tokio7runtime4task7harness11cancel_t* .text._ZN5tokio7runtime4task7harness20Harness$*
  .text._ZN5tokio7runtime7context7runtime13enter* .text._ZN5tokio7runtime7runtime7Runtime8block_*
  .text._ZN5tokio7runtime9scheduler14current_thr* .text._ZN5tokio7runtime9scheduler6Handle5spawn*
  .text._ZN63_$LT$majlis..run..Run$u20$as$u20$cl* .text._ZN65_$LT$majlis..sync..Sync$u20$as$u20$*
  .text._ZN65_$LT$majlis..undo..Undo$u20$as$u20$* .text._ZN66_$LT$majlis..run..Resume$u20$as$u20*
  .text._ZN66_$LT$majlis..sync..Place$u20$as$u20* .text._ZN67_$LT$majlis..relay..Relay$u20$as$u2*
  .text._ZN67_$LT$majlis..run..Options$u20$as$u2* .text._ZN67_$LT$majlis..run..Setting$u20$as$u2*
  .text._ZN67_$LT$majlis..serve..Serve$u20$as$u2* .text._ZN67_$LT$majlis..usage..Usage$u20$as$u2*
  .text._ZN68_$LT$alloc..sync..Arc$LT$T$GT$$u20$* .text._ZN68_$LT$majlis..Cli$u20$as$u20$clap_bu*
  .text._ZN68_$LT$majlis..Command$u20$as$u20$cla* .text._ZN68_$LT$majlis..devices..Pair$u20$as$u*
  .text._ZN68_$LT$majlis..mcp..add..Add$u20$as$u* .text._ZN68_$LT$majlis_protocol..team..Member$*
  .text._ZN68_$LT$majlis_protocol..terms..Terms$* .text._ZN68_$LT$majlis_room..tally..Tally$u20$*
  .text._ZN69_$LT$majlis..daemon..Daemon$u20$as$* .text._ZN69_$LT$majlis..key..Key$u20$as$u20$cl*
  .text._ZN69_$LT$majlis..mcp..Mcp$u20$as$u20$cl* .text._ZN69_$LT$majlis..model..Address$u20$as$*
  .text._ZN69_$LT$majlis_protocol..message..Said* .text._ZN6majlis10transcript10Transcript3new17*
  .text._ZN6majlis10transcript10Transcript4show1* .text._ZN6majlis16open_and_perform28_$u7b$$u7b*
  .text._ZN6majlis3run3Run7perform28_$u7b$$u7b$c* .text._ZN6majlis3run7Options5terms17h41cd28a04*
  .text._ZN6majlis3run7Options9open_room28_$u7b$* .text._ZN6majlis3run7Options9overrides17h35a3e*
  .text._ZN6majlis3run7Setting9overrides17h7bce7* .text._ZN6majlis4help5parse17hca30643d6e31ab06*
  .text._ZN6majlis4main17h821911c0375f2be7E* .text._ZN6majlis6follow8Follower3new17he9446b4*
  .text._ZN6majlis6follow8Follower6follow28_$u7b* .text._ZN6majlis6follow8Follower8on_event17ha5*
  .text._ZN6majlis6output6Output6result17h6e54a1* .text._ZN6majlis6output9json_line17h8d2ff401aa*
  .text._ZN6majlis7perform28_$u7b$$u7b$closure$u* .text._ZN6majlis8keyboard11is_attended17h72535*
  .text._ZN6majlis8keyboard11typed_lines17ha75cd* .text._ZN6majlis8keyboard7Signals6listen17hda0*
  .text._ZN6majlis8keyboard7Signals6listen28_$u7* .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN70_$LT$majlis..always..Changes$u20$as* .text._ZN70_$LT$majlis..model..Job$u20$as$u20$*
  .text._ZN71_$LT$majlis..mcp..add..Import$u20$a* .text._ZN71_$LT$majlis..team..Team$u20$as$u20$*
  .text._ZN73_$LT$majlis..run..Run$u20$as$u20$cl* .text._ZN75_$LT$majlis..agents..Agents$u20$as$*
  .text._ZN75_$LT$majlis..always..Always$u20$as$* .text._ZN75_$LT$majlis..memory..Memory$u20$as$*
  .text._ZN75_$LT$majlis..skills..Skills$u20$as$* .text._ZN77_$LT$majlis..always..sources..Rules*
  .text._ZN77_$LT$majlis..devices..Devices$u20$a* .text._ZN77_$LT$majlis..library..Library$u20$a*
  .text._ZN77_$LT$majlis..run..Options$u20$as$u2* .text._ZN77_$LT$majlis..run..Setting$u20$as$u2*
  .text._ZN78_$LT$majlis..package..Packages$u20$* .text._ZN79_$LT$alloc..vec..drain..Drain$LT$T$*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$* .text._ZN79_$LT$majlis..settings..Settings$u20*
  .text._ZN82_$LT$majlis..always..sources..Kind$* .text._ZN82_$LT$majlis..mcp..request..Request$*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT* .text._ZN82_$LT$tokio..sync..mpsc..chan..Tx$LT*
  .text._ZN83_$LT$std..sync..poison..mutex..Mute* .text._ZN85_$LT$majlis..always..secrets..Secre*
  .text._ZN85_$LT$majlis..always..sources..Sourc* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$* .text._ZN8clap_lex7RawArgs3new17h872933360024c*
  .text._ZN94_$LT$alloc..collections..vec_deque.* .text._ZN97_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN97_$LT$tokio..signal..reusable_box..R* .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$a*
  .text._ZN9hashbrown3raw21RawIterRange$LT$T$GT$* .text._ZN9sqlx_core11transaction21Transaction$*
  .text._ZN9sqlx_core4pool14Pool$LT$DB$GT$7acqui* .text._ZN9sqlx_core4pool7options21PoolOptions$*
  .text._ZN9sqlx_core5query19Query$LT$DB$C$A$GT$* .text._ZN9sqlx_core8executor8Executor7execute1* .text.main*
  .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT*
)
*majlis_acp-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN10majlis_acp5relay14serve_if_relay17h* .text._ZN3std3env3var17h6365a90aeeaf6487E*
  .text._ZN3std3sys2io11is_terminal6isatty11is_t* .text._ZN4core3ptr46drop_in_place$LT$alloc..ve*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
)
*majlis_app-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXs2_NtCslNYArtu3iFV_5alloc3streNtNtB*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._ZN102_$LT$core..iter..adapters..map..Ma* .text._ZN102_$LT$tokio..runtime..blocking..tas*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIt* .text._ZN104_$LT$std..sync..poison..mutex..Mut*
  .text._ZN106_$LT$core..iter..adapters..Generic* .text._ZN106_$LT$core..iter..adapters..chain..*
  .text._ZN10majlis_app10connectors10Connectors3* .text._ZN10majlis_app11data_folder17hd7382e6e5*
  .text._ZN10majlis_app12instructions4fill17h205* .text._ZN10majlis_app12instructions7Setting3ne*
  .text._ZN10majlis_app12instructions7Setting5ru* .text._ZN10majlis_app12instructions7Setting6pr*
  .text._ZN10majlis_app15serve_if_helper17h74ec8* .text._ZN10majlis_app3App10room_files17h9a93a3*
  .text._ZN10majlis_app3App9subscribe17h1277db44* .text._ZN10majlis_app3log5start17h9dbb4dd638a4*
  .text._ZN10majlis_app4crew13bar_to_guests17h00* .text._ZN10majlis_app4crew33_$LT$impl$u20$majl*
  .text._ZN10majlis_app4crew3day17h667b071616d1a* .text._ZN10majlis_app4crew4Team11equip_model28*
  .text._ZN10majlis_app4crew4Team5scope17h891aee* .text._ZN10majlis_app4keys10vault_name17h5d6c3*
  .text._ZN10majlis_app4keys9canonical17h10c7e87* .text._ZN10majlis_app4link5Links3new17h3719162*
  .text._ZN10majlis_app4link7hosting33_$LT$impl$* .text._ZN10majlis_app4undo10join_moves17h6f2bd*
  .text._ZN10majlis_app4undo4Undo3new17h96964532* .text._ZN10majlis_app4undo4Undo5track17h7d3393*
  .text._ZN10majlis_app4undo4Undo7archive17h2c13* .text._ZN10majlis_app6agents6Agents3new17ha692*
  .text._ZN10majlis_app6agents6Agents6guests17h9* .text._ZN10majlis_app6member4line4Line3new17he*
  .text._ZN10majlis_app6routes33_$LT$impl$u20$ma* .text._ZN10majlis_app7library6Stacks6cancel17h*
  .text._ZN10majlis_app7managed33_$LT$impl$u20$m* .text._ZN10majlis_app7managed6Screen5model17h7*
  .text._ZN10majlis_app8packages7Arrival5clear17* .text._ZN10majlis_app9always_on33_$LT$impl$u20*
  .text._ZN10majlis_app9always_on4role4Role11has* .text._ZN10majlis_app9always_on4role4Role14has*
  .text._ZN10majlis_app9always_on4role4Role4lead* .text._ZN10majlis_app9always_on4role4Role6narr*
  .text._ZN10majlis_app9always_on4role4Role8audi* .text._ZN10majlis_mcp3hub3Hub3new17hc2554110ae*
  .text._ZN10serde_core3ser12SerializeMap15seria* .text._ZN10serde_json3map59Map$LT$alloc..strin*
  .text._ZN10serde_json3map5Entry14or_insert_wit* .text._ZN10serde_json5value2de135_$LT$impl$u20*
  .text._ZN10serde_json5value2de83_$LT$impl$u20$* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$*
  .text._ZN112_$LT$alloc..string..String$u20$as$* .text._ZN113_$LT$core..ops..try_trait..Wrapped*
  .text._ZN113_$LT$tracing_subscriber..layer..la* .text._ZN117_$LT$indexmap..map..IndexMap$LT$K$*
  .text._ZN119_$LT$tokio_util..sync..cancellatio* .text._ZN11majlis_room3bus3Bus9name_room28_$u7*
  .text._ZN11majlis_undo5moves10other_ends17h215* .text._ZN121_$LT$hashbrown..map..HashMap$LT$K$*
  .text._ZN123_$LT$indexmap..map..IndexMap$LT$K$* .text._ZN12majlis_store3sql14Query$LT$T$GT$14f*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$4bi* .text._ZN12majlis_store3sql14Query$LT$T$GT$7ex*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$9fe* .text._ZN12majlis_store8messages4kind17hd1dee1*
  .text._ZN12tracing_core10dispatcher8Dispatch3n* .text._ZN12tracing_core5field5Visit10record_u6*
  .text._ZN136_$LT$std..collections..hash..map..* .text._ZN13majlis_engine4spec14read_arguments1*
  .text._ZN13majlis_engine4spec8ToolSpec2of17h0a* .text._ZN13majlis_engine4spec8ToolSpec2of17h31*
  .text._ZN13majlis_engine4spec8ToolSpec2of17h3b* .text._ZN13majlis_engine4spec8ToolSpec2of17h76*
  .text._ZN13majlis_engine4spec8ToolSpec2of17h7c* .text._ZN13majlis_engine4spec8ToolSpec2of17h7f*
  .text._ZN13majlis_engine4spec8ToolSpec2of17h8d* .text._ZN13majlis_engine4spec8ToolSpec2of17h97*
  .text._ZN13majlis_engine4spec8ToolSpec2of17ha5* .text._ZN13majlis_engine4spec8ToolSpec2of17haa*
  .text._ZN13majlis_engine4spec8ToolSpec2of17hb4* .text._ZN13majlis_engine4spec8ToolSpec2of17hc8*
  .text._ZN13majlis_engine4spec8ToolSpec2of17hc9* .text._ZN13majlis_engine4spec8ToolSpec2of17he2*
  .text._ZN13majlis_engine4spec8ToolSpec2of17hfa* .text._ZN13majlis_engine4tool4Tool10is_offered*
  .text._ZN13majlis_engine5model4Turn4user17h81b* .text._ZN13majlis_engine9side_call3ask28_$u7b$*
  .text._ZN142_$LT$alloc..vec..Vec$LT$T$C$A1$GT$* .text._ZN15majlis_protocol3ids1_88_$LT$impl$u2*
  .text._ZN15majlis_protocol4room1_84_$LT$impl$u* .text._ZN15majlis_protocol5event1_86_$LT$impl$*
  .text._ZN15majlis_protocol5event1_89_$LT$impl$* .text._ZN15majlis_protocol5event1_91_$LT$impl$*
  .text._ZN15majlis_protocol7message1_90_$LT$imp* .text._ZN166_$LT$tracing_subscriber..fmt..form*
  .text._ZN16majlis_providers8rotation13Rotating* .text._ZN18tracing_subscriber5layer7context16C*
  .text._ZN18tracing_subscriber5layer7layered24L* .text._ZN18tracing_subscriber6filter7targets7T*
  .text._ZN18tracing_subscriber6filter9directive* .text._ZN191_$LT$majlis_tools..read_file.._..$*
  .text._ZN3std2fs11OpenOptions4open17he93be4f8e* .text._ZN3std3sys12thread_local6native5eager7d*
  .text._ZN3std4path4Path11starts_with17h0ace27f* .text._ZN3std4path4Path12strip_prefix17h240f6e*
  .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT* .text._ZN3std6thread5local17LocalKey$LT$T$GT$4*
  .text._ZN4core3cmp21default_chaining_impl17h68* .text._ZN4core3ops8function5impls79_$LT$impl$u*
  .text._ZN4core3ops8function6FnOnce9call_once17* .text._ZN4core3ptr100drop_in_place$LT$majlis_t*
  .text._ZN4core3ptr109drop_in_place$LT$alloc..v* .text._ZN4core3ptr109drop_in_place$LT$core..op*
  .text._ZN4core3ptr109drop_in_place$LT$std..syn* .text._ZN4core3ptr110drop_in_place$LT$$LP$core*
  .text._ZN4core3ptr110drop_in_place$LT$std..syn* .text._ZN4core3ptr112drop_in_place$LT$tokio..s*
  .text._ZN4core3ptr115drop_in_place$LT$std..syn* .text._ZN4core3ptr116drop_in_place$LT$alloc..v*
  .text._ZN4core3ptr119drop_in_place$LT$core..op* .text._ZN4core3ptr120drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr122drop_in_place$LT$$LT$majl* .text._ZN4core3ptr123drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr132drop_in_place$LT$$LT$majl* .text._ZN4core3ptr132drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr138drop_in_place$LT$$LT$majl* .text._ZN4core3ptr144drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr151drop_in_place$LT$$LT$majl* .text._ZN4core3ptr153drop_in_place$LT$tokio_ut*
  .text._ZN4core3ptr170drop_in_place$LT$$LT$majl* .text._ZN4core3ptr170drop_in_place$LT$tokio..f*
  .text._ZN4core3ptr175drop_in_place$LT$std..syn* .text._ZN4core3ptr190drop_in_place$LT$core..pi*
  .text._ZN4core3ptr196drop_in_place$LT$hashbrow* .text._ZN4core3ptr197drop_in_place$LT$tokio_ut*
  .text._ZN4core3ptr201drop_in_place$LT$tokio..r* .text._ZN4core3ptr205drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr223drop_in_place$LT$alloc..b* .text._ZN4core3ptr227drop_in_place$LT$core..pi*
  .text._ZN4core3ptr231drop_in_place$LT$tokio..r* .text._ZN4core3ptr235drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr241drop_in_place$LT$majlis_s* .text._ZN4core3ptr276drop_in_place$LT$majlis_t*
  .text._ZN4core3ptr283drop_in_place$LT$$LP$toki* .text._ZN4core3ptr398drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr402drop_in_place$LT$tokio..r* .text._ZN4core3ptr42drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..* .text._ZN4core3ptr43drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr45drop_in_place$LT$serde_jso* .text._ZN4core3ptr46drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr47drop_in_place$LT$majlis_lo* .text._ZN4core3ptr48drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_ap* .text._ZN4core3ptr50drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_st* .text._ZN4core3ptr50drop_in_place$LT$majlis_un*
  .text._ZN4core3ptr50drop_in_place$LT$tokio..sy* .text._ZN4core3ptr51drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_en* .text._ZN4core3ptr51drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_pr* .text._ZN4core3ptr52drop_in_place$LT$majlis_wo*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_ex* .text._ZN4core3ptr54drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_wo* .text._ZN4core3ptr54drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr56drop_in_place$LT$majlis_pr* .text._ZN4core3ptr56drop_in_place$LT$schemars.*
  .text._ZN4core3ptr56drop_in_place$LT$tokio..ru* .text._ZN4core3ptr57drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_st* .text._ZN4core3ptr58drop_in_place$LT$$u5b$majl*
  .text._ZN4core3ptr58drop_in_place$LT$majlis_pr* .text._ZN4core3ptr58drop_in_place$LT$tokio..sy*
  .text._ZN4core3ptr59drop_in_place$LT$majlis_pr* .text._ZN4core3ptr59drop_in_place$LT$serde_jso*
  .text._ZN4core3ptr61drop_in_place$LT$majlis_to* .text._ZN4core3ptr62drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr62drop_in_place$LT$majlis_pr* .text._ZN4core3ptr65drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr65drop_in_place$LT$majlis_pr* .text._ZN4core3ptr66drop_in_place$LT$$u5b$majl*
  .text._ZN4core3ptr68drop_in_place$LT$alloc..ve* .text._ZN4core3ptr71drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr72drop_in_place$LT$alloc..ve* .text._ZN4core3ptr73drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr74drop_in_place$LT$alloc..ve* .text._ZN4core3ptr75drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr76drop_in_place$LT$core..opt* .text._ZN4core3ptr76drop_in_place$LT$tokio_uti*
  .text._ZN4core3ptr77drop_in_place$LT$core..opt* .text._ZN4core3ptr78drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr78drop_in_place$LT$core..opt* .text._ZN4core3ptr79drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_en* .text._ZN4core3ptr81drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr81drop_in_place$LT$core..opt* .text._ZN4core3ptr82drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr82drop_in_place$LT$majlis_ro* .text._ZN4core3ptr83drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr83drop_in_place$LT$majlis_ro* .text._ZN4core3ptr84drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr85drop_in_place$LT$majlis_ap* .text._ZN4core3ptr86drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr87drop_in_place$LT$core..opt* .text._ZN4core3ptr89drop_in_place$LT$majlis_ap*
  .text._ZN4core3ptr91drop_in_place$LT$majlis_ap* .text._ZN4core3ptr91drop_in_place$LT$majlis_mc*
  .text._ZN4core3ptr91drop_in_place$LT$std..sync* .text._ZN4core3ptr91drop_in_place$LT$tracing_s*
  .text._ZN4core3ptr94drop_in_place$LT$alloc..ve* .text._ZN4core3ptr94drop_in_place$LT$std..sync*
  .text._ZN4core3ptr97drop_in_place$LT$serde_jso* .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri*
  .text._ZN4core4hash11BuildHasher8hash_one17h18* .text._ZN4core4hash11BuildHasher8hash_one17h67*
  .text._ZN4core4hash5impls52_$LT$impl$u20$core.* .text._ZN4core4iter6traits8iterator8Iterator9p*
  .text._ZN4core4iter8adapters11try_process17h2f* .text._ZN4core4iter8adapters11try_process17ha0*
  .text._ZN4core5array40_$LT$impl$u20$$u5b$T$u3b* .text._ZN4core5array75_$LT$impl$u20$core..defa*
  .text._ZN4core5slice4sort6shared9smallsort11in* .text._ZN50_$LT$$RF$mut$u20$W$u20$as$u20$core.*
  .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp.* .text._ZN59_$LT$majlis_app..App$u20$as$u20$cor*
  .text._ZN5alloc11collections5btree3map25IntoIt* .text._ZN5alloc11collections5btree8navigate263*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$10retain_* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain17*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$7reserve1* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$8truncate*
  .text._ZN5alloc3vec16in_place_collect108_$LT$i* .text._ZN5alloc3vec16in_place_collect18from_it*
  .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9downgra*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5alloc4sync17Weak$LT$T$C$A$GT$7upgrad*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
  .text._ZN5tokio4sync4mpsc4list18channel_from_i* .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$3new*
  .text._ZN5tokio4task5spawn11spawn_inner17h1c6b* .text._ZN5tokio4task5spawn5spawn17hafc85e63ae7*
  .text._ZN5tokio4task8blocking14spawn_blocking1* .text._ZN5tokio7runtime4task3raw15try_read_out*
  .text._ZN5tokio7runtime4task3raw21drop_join_ha* .text._ZN5tokio7runtime4task3raw4poll17h36965b*
  .text._ZN5tokio7runtime4task3raw4poll17h4207f4* .text._ZN5tokio7runtime4task3raw4poll17h45e376*
  .text._ZN5tokio7runtime4task3raw4poll17h631fe2* .text._ZN5tokio7runtime4task3raw7dealloc17h390*
  .text._ZN5tokio7runtime4task3raw7dealloc17hc6b* .text._ZN5tokio7runtime4task3raw7dealloc17hc6e*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C* .text._ZN5tokio7runtime4task4core17Core$LT$T$C*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$* .text._ZN5tokio7runtime4task7harness11poll_fut*
  .text._ZN5tokio7runtime4task7harness12catch_un* .text._ZN5tokio7runtime4task7harness20Harness$*
  .text._ZN5tokio7runtime8blocking4pool14spawn_b* .text._ZN5tokio7runtime8blocking4pool7Spawner1*
  .text._ZN5tokio7runtime8blocking4pool7Spawner2* .text._ZN5tokio7runtime9scheduler14current_thr*
  .text._ZN5tokio7runtime9scheduler6Handle5spawn* .text._ZN66_$LT$majlis_app..crew..Team$u20$as$*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN68_$LT$alloc..sync..Arc$LT$T$GT$$u20$*
  .text._ZN68_$LT$majlis_protocol..team..Member$* .text._ZN68_$LT$majlis_protocol..terms..Terms$*
  .text._ZN68_$LT$majlis_room..tally..Tally$u20$* .text._ZN69_$LT$majlis_protocol..message..Said*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G*
  .text._ZN72_$LT$majlis_app..agents..Agents$u20* .text._ZN74_$LT$alloc..sync..Arc$LT$T$GT$$u20$*
  .text._ZN76_$LT$majlis_app..undo..Everywhere$u* .text._ZN76_$LT$tracing_subscriber..fmt..forma*
  .text._ZN77_$LT$$u5b$$RF$str$u3b$$u20$N$u5d$$u* .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$*
  .text._ZN77_$LT$tokio..sync..mutex..Mutex$LT$T* .text._ZN78_$LT$majlis_app..connectors..Connec*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$* .text._ZN81_$LT$majlis_app..routes..FactsCache*
  .text._ZN83_$LT$majlis_tools..typed..Offered$L* .text._ZN84_$LT$serde_json..value..de..MapDese*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIte* .text._ZN87_$LT$core..future..poll_fn..PollFn$*
  .text._ZN89_$LT$tokio..runtime..task..join..Jo* .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13i* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$15r*
  .text._ZN8indexmap5inner5entry58_$LT$impl$u20$* .text._ZN8schemars8generate15SchemaGenerator20*
  .text._ZN90_$LT$core..str..iter..Split$LT$P$GT* .text._ZN96_$LT$tokio..future..maybe_done..May*
  .text._ZN96_$LT$tokio..runtime..task..join..Jo* .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$a*
  .text._ZN98_$LT$serde_json..value..de..Borrowe* .text._ZN99_$LT$alloc..collections..btree..map*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$* .text._ZN9hashbrown3raw13RawTableInner13drop_e*
  .text._ZN9hashbrown3raw13RawTableInner16drop_i* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*majlis_channels-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._ZN10serde_core3ser12SerializeMap15seria*
  .text._ZN10serde_json3ser18format_escaped_str1* .text._ZN10serde_json3ser27format_escaped_str_*
  .text._ZN10serde_json5value5index90_$LT$impl$u* .text._ZN141_$LT$event_listener..sys..$LT$impl*
  .text._ZN14event_listener14Event$LT$T$GT$5inne* .text._ZN14event_listener1_94_$LT$impl$u20$cor*
  .text._ZN14event_listener3sys14Inner$LT$T$GT$6* .text._ZN14event_listener3sys48_$LT$impl$u20$e*
  .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT* .text._ZN4core3ptr104drop_in_place$LT$std..syn*
  .text._ZN4core3ptr173drop_in_place$LT$tokio..u* .text._ZN4core3ptr25swap_nonoverlapping_bytes2*
  .text._ZN4core3ptr58drop_in_place$LT$event_lis* .text._ZN4core5slice5index5range17h5a6e4e0b693*
  .text._ZN50_$LT$$RF$mut$u20$W$u20$as$u20$core.* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$17extend_*
  .text._ZN5alloc4sync11data_offset17h1de7276123* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097* .text._ZN5tokio4util11linked_list19LinkedList$*
  .text._ZN5tokio4util12sharded_list19ShardGuard* .text._ZN5tokio7runtime4task3raw8schedule17hff*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$* .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$* .text._ZN81_$LT$futures_channel..lock..TryLock*
  .text._ZN89_$LT$tokio..runtime..task..join..Jo* .text._ZN9hashbrown3raw13RawTableInner17new_un*
)
*majlis_documents-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._ZN16majlis_documents4fold4fold17h3bab92* .text._ZN16majlis_documents4text6Format2of17h3*
  .text._ZN16majlis_documents4text9is_binary17hd* .text._ZN16majlis_documents7picture10is_pictur*
  .text._ZN4core3ptr106drop_in_place$LT$core..re* .text._ZN4core3ptr50drop_in_place$LT$image..er*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*majlis_engine-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN102_$LT$core..iter..adapters..map..Ma* .text._ZN103_$LT$alloc..vec..into_iter..IntoIt*
  .text._ZN105_$LT$hashbrown..set..HashSet$LT$T$* .text._ZN109_$LT$alloc..vec..extract_if..Extra*
  .text._ZN10serde_json2de10from_trait17h5180d5d* .text._ZN10serde_json5value2de82_$LT$impl$u20$*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$* .text._ZN113_$LT$serde_json..map..Map$LT$alloc*
  .text._ZN13majlis_engine4tool10ToolOutput4with* .text._ZN13majlis_engine4tool11CallContext3new*
  .text._ZN13majlis_engine5agent5Agent3new17hfac* .text._ZN13majlis_engine5agent5Agent8hear_all1*
  .text._ZN13majlis_engine5agent5Agent9is_called* .text._ZN13majlis_engine5batch15parse_argument*
  .text._ZN13majlis_engine5batch7Toolbox3new17hb* .text._ZN13majlis_engine5batch7Toolbox4fill17h*
  .text._ZN13majlis_engine5batch7Toolbox6effect1* .text._ZN13majlis_engine5batch7Toolbox6tokens1*
  .text._ZN13majlis_engine5batch7Toolbox7refresh* .text._ZN13majlis_engine5batch9result_of17h5bd*
  .text._ZN13majlis_engine6tokens15most_characte* .text._ZN13majlis_engine6tokens4head17hc15d6e5*
  .text._ZN13majlis_engine6tokens7of_turn17h9912* .text._ZN13majlis_engine7context5Entry3new17h4*
  .text._ZN13majlis_engine7context5meter5Meter4u* .text._ZN13majlis_engine7context7Context15make*
  .text._ZN13majlis_engine7context7Context3new17* .text._ZN13majlis_engine7context7Context4hear1*
  .text._ZN13majlis_engine7context7Context5apply* .text._ZN13majlis_engine7context7wording16with*
  .text._ZN13majlis_engine7context7wording4said1* .text._ZN13majlis_engine7context7wording5reply*
  .text._ZN13majlis_engine7repeats7Repeats7obser* .text._ZN13majlis_engine7repeats9signature17hf*
  .text._ZN175_$LT$serde_json..value..de..$LT$im* .text._ZN4core3ptr109drop_in_place$LT$core..op*
  .text._ZN4core3ptr45drop_in_place$LT$serde_jso* .text._ZN4core3ptr50drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr51drop_in_place$LT$majlis_pr* .text._ZN4core3ptr55drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr78drop_in_place$LT$core..opt* .text._ZN4core3ptr81drop_in_place$LT$core..opt*
  .text._ZN4core3ptr89drop_in_place$LT$alloc..ve* .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri*
  .text._ZN4core4hash11BuildHasher8hash_one17h18* .text._ZN4core4hash11BuildHasher8hash_one17h9f*
  .text._ZN4core4hash4Hash10hash_slice17hf1112b2* .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp.*
  .text._ZN5alloc11collections5btree3map25IntoIt* .text._ZN5alloc11collections9vec_deque21VecDeq*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN88_$LT$serde_json..value..de..KeyClas* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i*
  .text._ZN99_$LT$alloc..collections..btree..map* .text._ZN9hashbrown11rustc_entry62_$LT$impl$u2*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$* .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*majlis_extend-*(
  .text._RNvXs2_NtCslNYArtu3iFV_5alloc3streNtNtB* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXss_NtNtCsgEmfK2I1SDS_4core3str4iter*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._ZN102_$LT$core..iter..adapters..map..Ma*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIt* .text._ZN104_$LT$core..iter..adapters..cloned.*
  .text._ZN106_$LT$core..iter..adapters..Generic* .text._ZN106_$LT$core..iter..adapters..flatten*
  .text._ZN108_$LT$core..iter..adapters..filter.* .text._ZN10serde_core2de7Visitor18visit_borrow*
  .text._ZN10serde_core3ser12SerializeMap15seria* .text._ZN10serde_json3ser18format_escaped_str1*
  .text._ZN10serde_json3ser27format_escaped_str_* .text._ZN10serde_json5value5Value3get17h4bd159*
  .text._ZN10serde_json5value5index87_$LT$impl$u* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$*
  .text._ZN117_$LT$indexmap..map..IndexMap$LT$K$* .text._ZN118_$LT$alloc..collections..btree..ma*
  .text._ZN11include_dir3dir3Dir9get_entry17h182* .text._ZN11include_dir3dir3Dir9get_entry17ha45*
  .text._ZN123_$LT$indexmap..map..IndexMap$LT$K$* .text._ZN12serde_saphyr12anchor_store19with_do*
  .text._ZN12serde_saphyr13parse_scalars14scalar* .text._ZN12serde_saphyr2de12deserializer16Yaml*
  .text._ZN12serde_saphyr2de12deserializer21with* .text._ZN12serde_saphyr2de12deserializer23is_s*
  .text._ZN12serde_saphyr2de17with_deserializer2* .text._ZN12serde_saphyr2de17with_deserializer3*
  .text._ZN12serde_saphyr2de3api8from_str17h5c6b* .text._ZN12serde_saphyr2de6events6Events24alia*
  .text._ZN12serde_saphyr2de6events6Events29appe* .text._ZN12serde_saphyr2de6events6Events35take*
  .text._ZN13majlis_extend11agent_files10AgentFi* .text._ZN13majlis_extend12front_matter4read17h*
  .text._ZN13majlis_extend12front_matter6scalar1* .text._ZN13majlis_extend6skills10SkillFiles3ne*
  .text._ZN13majlis_extend6skills10SkillFiles4fi* .text._ZN13majlis_extend6skills10SkillFiles6us*
  .text._ZN13majlis_extend6skills5sight5widen17h* .text._ZN13majlis_extend6skills5sight6Skills13*
  .text._ZN13majlis_extend6skills5sight9SkillLis* .text._ZN13majlis_extend6skills6header12is_goo*
  .text._ZN13majlis_extend6skills6header4flag17h* .text._ZN13majlis_extend6skills6header5ports17*
  .text._ZN13majlis_extend6skills6header9SkillTe* .text._ZN13majlis_extend6skills7bundled4file17*
  .text._ZN13majlis_extend6skills7bundled4text17* .text._ZN13majlis_extend6skills7collect17h8ba8*
  .text._ZN13majlis_extend6skills7collect17hee07* .text._ZN13majlis_extend6skills7entries17h4afd*
  .text._ZN13majlis_extend6skills7entries17h7cb9* .text._ZN13majlis_extend7folders9is_inside17h4*
  .text._ZN13majlis_extend7profile12is_good_name* .text._ZN13majlis_extend7profile4list17h10afb9*
  .text._ZN13majlis_extend7profile4read17hebb7e2* .text._ZN13majlis_extend8packages8Packages3new*
  .text._ZN13majlis_extend8packages8Packages4rea* .text._ZN13majlis_extend8packages8Packages6ski*
  .text._ZN13majlis_extend8packages8Packages7ena* .text._ZN13majlis_extend8packages8Packages8pro*
  .text._ZN142_$LT$alloc..vec..Vec$LT$T$C$A1$GT$* .text._ZN15majlis_protocol6skills1_91_$LT$impl*
  .text._ZN163_$LT$$LT$serde_saphyr..de..deseria* .text._ZN175_$LT$serde_json..value..de..$LT$im*
  .text._ZN186_$LT$majlis_protocol..skills.._..$* .text._ZN189_$LT$$LT$serde_json..map..Map$LT$a*
  .text._ZN191_$LT$majlis_protocol..skills.._..$* .text._ZN3std2fs14read_to_string17hc59b31ca4f9*
  .text._ZN3std2io5Write9write_all17h9befe6950fe* .text._ZN3std3sys12thread_local6native4lazy7de*
  .text._ZN3std4path4Path4join17h6739c67511b5b80* .text._ZN3std4path4Path4join17h7bda47745c0d814*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4* .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di*
  .text._ZN4core3ops8function5impls79_$LT$impl$u* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN4core3ptr103drop_in_place$LT$$u5b$ind* .text._ZN4core3ptr103drop_in_place$LT$alloc..c*
  .text._ZN4core3ptr107drop_in_place$LT$core..op* .text._ZN4core3ptr109drop_in_place$LT$alloc..c*
  .text._ZN4core3ptr110drop_in_place$LT$core..re* .text._ZN4core3ptr116drop_in_place$LT$alloc..v*
  .text._ZN4core3ptr116drop_in_place$LT$core..op* .text._ZN4core3ptr124drop_in_place$LT$$LP$serd*
  .text._ZN4core3ptr127drop_in_place$LT$alloc..v* .text._ZN4core3ptr132drop_in_place$LT$alloc..c*
  .text._ZN4core3ptr135drop_in_place$LT$alloc..v* .text._ZN4core3ptr138drop_in_place$LT$$LT$serd*
  .text._ZN4core3ptr148drop_in_place$LT$$u5b$all* .text._ZN4core3ptr157drop_in_place$LT$core..op*
  .text._ZN4core3ptr159drop_in_place$LT$core..it* .text._ZN4core3ptr186drop_in_place$LT$core..re*
  .text._ZN4core3ptr392drop_in_place$LT$core..it* .text._ZN4core3ptr42drop_in_place$LT$std..io..*
  .text._ZN4core3ptr45drop_in_place$LT$serde_jso* .text._ZN4core3ptr46drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr49drop_in_place$LT$serde_sap* .text._ZN4core3ptr51drop_in_place$LT$serde_sap*
  .text._ZN4core3ptr52drop_in_place$LT$$u5b$allo* .text._ZN4core3ptr55drop_in_place$LT$$u5b$serd*
  .text._ZN4core3ptr56drop_in_place$LT$majlis_ex* .text._ZN4core3ptr57drop_in_place$LT$serde_sap*
  .text._ZN4core3ptr58drop_in_place$LT$majlis_pr* .text._ZN4core3ptr59drop_in_place$LT$$u5b$serd*
  .text._ZN4core3ptr60drop_in_place$LT$$u5b$allo* .text._ZN4core3ptr60drop_in_place$LT$serde_sap*
  .text._ZN4core3ptr61drop_in_place$LT$serde_sap* .text._ZN4core3ptr62drop_in_place$LT$$u5b$majl*
  .text._ZN4core3ptr62drop_in_place$LT$serde_sap* .text._ZN4core3ptr64drop_in_place$LT$serde_sap*
  .text._ZN4core3ptr65drop_in_place$LT$$u5b$majl* .text._ZN4core3ptr65drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr66drop_in_place$LT$$u5b$gran* .text._ZN4core3ptr68drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr69drop_in_place$LT$serde_sap* .text._ZN4core3ptr72drop_in_place$LT$$u5b$serd*
  .text._ZN4core3ptr73drop_in_place$LT$alloc..ve* .text._ZN4core3ptr83drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr84drop_in_place$LT$core..opt* .text._ZN4core3ptr87drop_in_place$LT$core..cel*
  .text._ZN4core3ptr88drop_in_place$LT$core..opt* .text._ZN4core3ptr88drop_in_place$LT$serde_sap*
  .text._ZN4core3ptr89drop_in_place$LT$core..opt* .text._ZN4core3ptr93drop_in_place$LT$indexmap.*
  .text._ZN4core3ptr95drop_in_place$LT$$u5b$allo* .text._ZN4core3ptr96drop_in_place$LT$core..opt*
  .text._ZN4core3ptr97drop_in_place$LT$serde_jso* .text._ZN4core3str21_$LT$impl$u20$str$GT$11sta*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12str* .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$16tri* .text._ZN4core3str21_$LT$impl$u20$str$GT$18tri*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$9ends* .text._ZN4core3str7pattern7Pattern15strip_pref*
  .text._ZN4core4hash11BuildHasher8hash_one17h5d* .text._ZN4core4hash11BuildHasher8hash_one17h8c*
  .text._ZN4core4hash11BuildHasher8hash_one17hb7* .text._ZN4core4iter6traits8iterator8Iterator5e*
  .text._ZN4core4iter8adapters11try_process17he7* .text._ZN4core4iter8adapters11try_process17hef*
  .text._ZN4core5slice4sort6shared9smallsort11in* .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp.*
  .text._ZN55_$LT$A$u20$as$u20$core..slice..cmp.* .text._ZN5alloc11collections5btree3map25BTreeM*
  .text._ZN5alloc11collections5btree3map25IntoIt* .text._ZN5alloc11collections5btree3map5entry22*
  .text._ZN5alloc11collections5btree3map5entry28* .text._ZN5alloc11collections5btree4node115Node*
  .text._ZN5alloc11collections5btree4node210Hand* .text._ZN5alloc11collections5btree6search142_$*
  .text._ZN5alloc11collections5btree6search91_$L* .text._ZN5alloc11collections5btree8navigate263*
  .text._ZN5alloc11collections5btree8navigate39L* .text._ZN5alloc3str17join_generic_copy17h0b96e*
  .text._ZN5alloc3str17join_generic_copy17h1c717* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$10retain_*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$14extend_* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$7reserve1* .text._ZN5alloc3vec16in_place_collect13needs_r*
  .text._ZN5alloc3vec16in_place_collect18from_it* .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C*
  .text._ZN5alloc5boxed16Box$LT$T$C$A$GT$13new_u* .text._ZN5alloc5slice29_$LT$impl$u20$$u5b$T$u5*
  .text._ZN5alloc6borrow12Cow$LT$B$GT$10into_own* .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text._ZN61_$LT$$u5b$V$u5d$$u20$as$u20$alloc..* .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u2*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN69_$LT$smallvec..SmallVec$LT$A$GT$$u2*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN71_$LT$alloc..borrow..Cow$LT$B$GT$$u2*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN74_$LT$majlis_extend..skills..entry..*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$* .text._ZN80_$LT$serde_core..de..impls..StringV*
  .text._ZN80_$LT$serde_json..value..de..KeyClas* .text._ZN80_$LT$serde_saphyr..de..key_nodes..K*
  .text._ZN82_$LT$serde_saphyr..anchor_store..An* .text._ZN84_$LT$serde_saphyr..de..key_nodes..K*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIte* .text._ZN86_$LT$serde_json..value..de..EnumDes*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$* .text._ZN8indexmap3map4iter112_$LT$impl$u20$co*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10p* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$12g* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7re*
  .text._ZN94_$LT$alloc..collections..vec_deque.* .text._ZN94_$LT$serde_saphyr..de..live_events.*
  .text._ZN97_$LT$serde_saphyr..de..deserializer* .text._ZN98_$LT$core..iter..adapters..rev..Rev*
  .text._ZN99_$LT$alloc..collections..btree..map* .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$*
  .text._ZN9hashbrown3raw13RawTableInner13drop_e* .text._ZN9hashbrown3raw13RawTableInner16drop_i*
  .text._ZN9hashbrown3raw13RawTableInner17new_un* .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
  .text.unlikely._ZN3std3sys12thread_local6native4lazy20S* .text.unlikely._ZN4core3str7pattern13simd_contains28_$u*
)
*majlis_extract-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._ZN14majlis_extract6format6Format7of_nam* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097*
)
*majlis_knowledge-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*majlis_link-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097* .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT*
  .text._ZN5tokio4sync4mpsc4chan17channel_from_l* .text._ZN5tokio4sync4mpsc4chan7channel17hc8741*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$14r* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3po*
  .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$10f* .text._ZN5tokio4sync4mpsc5block14Block$LT$T$GT*
  .text._ZN5tokio4sync4mpsc9unbounded17unbounded* .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Tx$LT* .text._ZN84_$LT$tokio..sync..mpsc..chan..Chan$*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$*
)
*majlis_local-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN12majlis_local5shelf5Shelf3new17h38b9*
)
*majlis_mcp-*(
  .text._RNvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorN* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN103_$LT$alloc..vec..into_iter..IntoIt*
  .text._ZN109_$LT$alloc..vec..extract_if..Extra* .text._ZN10majlis_mcp3hub3Hub11end_servers17h1*
  .text._ZN10majlis_mcp3hub3Hub4read17hb6d0c99cc* .text._ZN10majlis_mcp3hub3Hub6offers17h90fddad*
  .text._ZN10majlis_mcp3hub3Hub7entries17h1cb6db* .text._ZN10majlis_mcp3hub3Hub7version17h26ea57*
  .text._ZN10majlis_mcp4lock17h797b52d34feb6c48E* .text._ZN10majlis_mcp8registry8Registry3new17h*
  .text._ZN10majlis_mcp8registry8Registry4read17* .text._ZN3std2fs14read_to_string17ha0d4fb74bba*
  .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT* .text._ZN4core3ptr118drop_in_place$LT$alloc..b*
  .text._ZN4core3ptr138drop_in_place$LT$std..syn* .text._ZN4core3ptr42drop_in_place$LT$std..io..*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..ve* .text._ZN4core3ptr58drop_in_place$LT$$u5b$majl*
  .text._ZN4core3ptr71drop_in_place$LT$alloc..ve* .text._ZN4core3str21_$LT$impl$u20$str$GT$12str*
  .text._ZN5alloc3vec16in_place_collect18from_it* .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN63_$LT$A$u20$as$u20$core..slice..cmp.*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN9hashbrown3raw13RawTableInner17find_i*
)
*majlis_net-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN10majlis_net11is_loopback17h1f8a775e1*
  .text._ZN10majlis_net6client17hd30adbd48eb5951* .text._ZN10majlis_net7builder17hcc70b909baf62a*
  .text._ZN10majlis_net7host_of17h6238950bd23be8* .text._ZN10majlis_net9parse_url17h8ea1939f81e8*
  .text._ZN129_$LT$$u5b$core..mem..maybe_uninit.* .text._ZN3std4sync4once4Once15call_once_force2*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri* .text._ZN4http6header3map18HeaderMap$LT$T$GT$1*
  .text._ZN7reqwest10async_impl6client13ClientBu* .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT*
)
*majlis_protocol-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsz_NtNtCsgEmfK2I1SDS_4core3str4iter*
  .text._ZN10serde_core2de9MapAccess10next_value* .text._ZN10serde_json2de10from_trait17h3ec5c7e*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$* .text._ZN15majlis_protocol3ids5RunId8generate1*
  .text._ZN15majlis_protocol4step8ToolCall7subje* .text._ZN15majlis_protocol4text8one_line17h925*
  .text._ZN15majlis_protocol5terms5Terms5amend17* .text._ZN15majlis_protocol6models6Models3all17*
  .text._ZN15majlis_protocol7message4Body5prose1* .text._ZN15majlis_protocol7message4Said10is_su*
  .text._ZN15majlis_protocol9always_on46_$LT$imp* .text._ZN3std6thread5local17LocalKey$LT$T$GT$4*
  .text._ZN4core3ptr45drop_in_place$LT$serde_jso* .text._ZN4core3ptr77drop_in_place$LT$core..opt*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri* .text._ZN4core4hash11BuildHasher8hash_one17h71*
  .text._ZN5alloc3str17join_generic_copy17h874f7* .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text._ZN66_$LT$majlis_protocol..ids..RunId$u2* .text._ZN68_$LT$majlis_protocol..team..Member$*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R* .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i* .text._ZN98_$LT$$RF$mut$u20$serde_json..de..De*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*majlis_providers-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._RNvXsv_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._ZN101_$LT$futures_util..stream..stream.*
  .text._ZN101_$LT$majlis_providers..wire..chat.* .text._ZN102_$LT$core..iter..adapters..map..Ma*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIt* .text._ZN103_$LT$futures_util..stream..try_str*
  .text._ZN104_$LT$core..iter..adapters..cloned.* .text._ZN106_$LT$core..iter..adapters..chain..*
  .text._ZN10majlis_net12read_bounded28_$u7b$$u7* .text._ZN10serde_core2de5impls62_$LT$impl$u20$*
  .text._ZN10serde_core2de5impls87_$LT$impl$u20$* .text._ZN10serde_core2de7Visitor18visit_borrow*
  .text._ZN10serde_core2de9MapAccess10next_value* .text._ZN10serde_core3ser10Serializer11collect*
  .text._ZN10serde_core3ser12SerializeMap15seria* .text._ZN10serde_core3ser5impls62_$LT$impl$u20*
  .text._ZN10serde_json2de10from_slice17he0a5afe* .text._ZN10serde_json2de10from_trait17h5224bce*
  .text._ZN10serde_json2de10from_trait17ha60bdd8* .text._ZN10serde_json2de21Deserializer$LT$R$GT*
  .text._ZN10serde_json3map59Map$LT$alloc..strin* .text._ZN10serde_json3ser18format_escaped_str1*
  .text._ZN10serde_json5value2de82_$LT$impl$u20$* .text._ZN10serde_json5value3ser81_$LT$impl$u20*
  .text._ZN10sse_stream6stream6parser6Parser9par* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$*
  .text._ZN112_$LT$alloc..string..String$u20$as$* .text._ZN114_$LT$futures_util..stream..stream.*
  .text._ZN116_$LT$core..iter..adapters..flatten* .text._ZN123_$LT$indexmap..map..IndexMap$LT$K$*
  .text._ZN12futures_util6stream6stream9StreamEx* .text._ZN133_$LT$indexmap..map..IndexMap$LT$K$*
  .text._ZN16majlis_providers10transcript10Trans* .text._ZN16majlis_providers12growing_body11Gro*
  .text._ZN16majlis_providers4keys8KeyBoard4note* .text._ZN16majlis_providers4keys8KeyBoard6work*
  .text._ZN16majlis_providers4keys8KeyBoard7trou* .text._ZN16majlis_providers4wire4chat13functio*
  .text._ZN16majlis_providers4wire4chat5think9Th* .text._ZN16majlis_providers4wire4chat6decode11*
  .text._ZN16majlis_providers4wire4chat6decode5u* .text._ZN16majlis_providers4wire5parse17h6fade*
  .text._ZN16majlis_providers4wire7Outcome14argu* .text._ZN16majlis_providers4wire7Outcome2id17h*
  .text._ZN16majlis_providers4wire8set_list17h13* .text._ZN16majlis_providers4wire8set_list17ha8*
  .text._ZN16majlis_providers4wire8set_list17had* .text._ZN16majlis_providers5facts10cache_name1*
  .text._ZN16majlis_providers5facts7listing5fact* .text._ZN16majlis_providers5facts8complete17h8*
  .text._ZN16majlis_providers5facts9Directory6re* .text._ZN16majlis_providers5facts9Directory9ca*
  .text._ZN16majlis_providers5route5Route3new17h* .text._ZN16majlis_providers5route5Route5facts2*
  .text._ZN16majlis_providers5route5Route5spend1* .text._ZN16majlis_providers5route5Route6window*
  .text._ZN16majlis_providers6schema14is_well_fo* .text._ZN16majlis_providers6schema4Walk4part17*
  .text._ZN16majlis_providers6schema5adapt17hc1b* .text._ZN16majlis_providers6schema5merge17h25d*
  .text._ZN16majlis_providers6schema9flattened17* .text._ZN16majlis_providers7presets6Preset6api*
  .text._ZN16majlis_providers7presets9preset_at1* .text._ZN16majlis_providers8endpoint8Endpoint3*
  .text._ZN16majlis_providers8endpoint8Endpoint4* .text._ZN16majlis_providers8endpoint8Endpoint5*
  .text._ZN16majlis_providers8endpoint8Endpoint7* .text._ZN16majlis_providers8endpoint8Endpoint8*
  .text._ZN16majlis_providers8exchange6events17h* .text._ZN16majlis_providers8rotation13Rotating*
  .text._ZN16majlis_providers8rotation6choice7Ch* .text._ZN16majlis_providers8rotation8Dialogue3*
  .text._ZN16majlis_providers8throttle4Lane6pass* .text._ZN175_$LT$serde_json..value..de..$LT$im*
  .text._ZN182_$LT$serde_core..de..impls..$LT$im* .text._ZN193_$LT$majlis_protocol..models.._..$*
  .text._ZN193_$LT$majlis_providers..presets.._.* .text._ZN214_$LT$majlis_providers..wire..chat.*
  .text._ZN3std4sync4once4Once15call_once_force2* .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di*
  .text._ZN4core3ops8function5impls79_$LT$impl$u* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN4core3ptr100drop_in_place$LT$core..op* .text._ZN4core3ptr100drop_in_place$LT$indexmap*
  .text._ZN4core3ptr103drop_in_place$LT$$u5b$ind* .text._ZN4core3ptr105drop_in_place$LT$core..op*
  .text._ZN4core3ptr110drop_in_place$LT$core..op* .text._ZN4core3ptr114drop_in_place$LT$tower..r*
  .text._ZN4core3ptr116drop_in_place$LT$alloc..v* .text._ZN4core3ptr121drop_in_place$LT$core..op*
  .text._ZN4core3ptr146drop_in_place$LT$$LT$majl* .text._ZN4core3ptr147drop_in_place$LT$$LT$majl*
  .text._ZN4core3ptr164drop_in_place$LT$core..it* .text._ZN4core3ptr187drop_in_place$LT$core..op*
  .text._ZN4core3ptr314drop_in_place$LT$tokio..s* .text._ZN4core3ptr35drop_in_place$LT$http..uri*
  .text._ZN4core3ptr400drop_in_place$LT$tokio..t* .text._ZN4core3ptr40drop_in_place$LT$toml_edit*
  .text._ZN4core3ptr441drop_in_place$LT$tokio..r* .text._ZN4core3ptr45drop_in_place$LT$serde_jso*
  .text._ZN4core3ptr49drop_in_place$LT$http..hea* .text._ZN4core3ptr506drop_in_place$LT$core..re*
  .text._ZN4core3ptr516drop_in_place$LT$tokio..r* .text._ZN4core3ptr545drop_in_place$LT$$LP$toki*
  .text._ZN4core3ptr54drop_in_place$LT$majlis_pr* .text._ZN4core3ptr55drop_in_place$LT$$u5b$serd*
  .text._ZN4core3ptr57drop_in_place$LT$majlis_pr* .text._ZN4core3ptr57drop_in_place$LT$reqwest..*
  .text._ZN4core3ptr58drop_in_place$LT$majlis_pr* .text._ZN4core3ptr60drop_in_place$LT$reqwest..*
  .text._ZN4core3ptr62drop_in_place$LT$reqwest..* .text._ZN4core3ptr64drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr64drop_in_place$LT$reqwest..* .text._ZN4core3ptr70drop_in_place$LT$core..opt*
  .text._ZN4core3ptr70drop_in_place$LT$majlis_pr* .text._ZN4core3ptr899drop_in_place$LT$http_bod*
  .text._ZN4core3ptr91drop_in_place$LT$majlis_pr* .text._ZN4core3ptr92drop_in_place$LT$core..opt*
  .text._ZN4core3ptr92drop_in_place$LT$majlis_pr* .text._ZN4core3ptr93drop_in_place$LT$core..opt*
  .text._ZN4core3ptr93drop_in_place$LT$indexmap.* .text._ZN4core3ptr94drop_in_place$LT$tokio..ti*
  .text._ZN4core3ptr95drop_in_place$LT$majlis_pr* .text._ZN4core3ptr977drop_in_place$LT$futures_*
  .text._ZN4core3ptr98drop_in_place$LT$indexmap.* .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$18tri* .text._ZN4core3str4iter22SplitInternal$LT$P$GT*
  .text._ZN4core3str7pattern14TwoWaySearcher4nex* .text._ZN4core4hash11BuildHasher8hash_one17h25*
  .text._ZN4core4hash11BuildHasher8hash_one17h2d* .text._ZN4core4hash11BuildHasher8hash_one17ha6*
  .text._ZN4core4iter6traits8iterator8Iterator4f* .text._ZN4core5array40_$LT$impl$u20$$u5b$T$u3b*
  .text._ZN4http6header3map15hash_elem_using17hf* .text._ZN4http6header3map18HeaderMap$LT$T$GT$1*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$3* .text._ZN53_$LT$S$u20$as$u20$futures_core..str*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$10retain_* .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097* .text._ZN5tokio4task5spawn5spawn17h0d176369505*
  .text._ZN5tokio7runtime4task3raw4poll17h7fec1d* .text._ZN5tokio7runtime4task4core17Cell$LT$T$C*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$* .text._ZN5tokio7runtime4task7harness20Harness$*
  .text._ZN5tokio7runtime9scheduler14current_thr* .text._ZN61_$LT$$u5b$V$u5d$$u20$as$u20$alloc..*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN72_$LT$majlis_protocol..models..WireF*
  .text._ZN73_$LT$indexmap..inner..Core$LT$K$C$V* .text._ZN75_$LT$$u5b$T$u5d$$u20$as$u20$alloc..*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$* .text._ZN79_$LT$http_body_util..stream..Stream*
  .text._ZN7reqwest10async_impl6client6Client7re* .text._ZN7reqwest10async_impl7request14Request*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R* .text._ZN80_$LT$serde_json..de..SeqAccess$LT$R*
  .text._ZN83_$LT$majlis_providers..wire..chat..* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN87_$LT$T$u20$as$u20$alloc..slice..$LT* .text._ZN87_$LT$core..future..poll_fn..PollFn$*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$* .text._ZN88_$LT$serde_json..value..de..KeyClas*
  .text._ZN88_$LT$toml_edit..de..table..TableDes* .text._ZN88_$LT$toml_edit..de..value..ValueDes*
  .text._ZN89_$LT$majlis_providers..rotation..Ro* .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$15r*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$17s* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7re*
  .text._ZN8indexmap5inner5entry58_$LT$impl$u20$* .text._ZN91_$LT$majlis_providers..rotation..Di*
  .text._ZN93_$LT$http_body_util..combinators..m* .text._ZN96_$LT$tokio..future..maybe_done..May*
  .text._ZN98_$LT$$RF$mut$u20$serde_json..de..De* .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$a*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9http_body4Body13is_end_stream17hf1f8* .text._ZN9http_body4Body9size_hint17h188857011*
  .text._ZN9toml_edit2de8from_str17hb09b1a045a0b* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*majlis_room-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN100_$LT$futures_util..future..future.* .text._ZN100_$LT$futures_util..future..join..J*
  .text._ZN100_$LT$unicode_segmentation..graphem* .text._ZN102_$LT$core..iter..adapters..map..Ma*
  .text._ZN102_$LT$futures_util..future..future.* .text._ZN104_$LT$core..iter..adapters..cloned.*
  .text._ZN106_$LT$core..iter..adapters..chain..* .text._ZN107_$LT$futures_util..stream..stream.*
  .text._ZN108_$LT$core..iter..adapters..filter.* .text._ZN10serde_core3ser10Serializer11collect*
  .text._ZN10serde_core3ser12SerializeMap15seria* .text._ZN10serde_core3ser5impls62_$LT$impl$u20*
  .text._ZN10serde_json3map59Map$LT$alloc..strin* .text._ZN10serde_json3ser18format_escaped_str1*
  .text._ZN10serde_json5value4from117_$LT$impl$u* .text._ZN110_$LT$alloc..collections..btree..ma*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$* .text._ZN113_$LT$futures_util..stream..futures*
  .text._ZN116_$LT$core..iter..adapters..flatten* .text._ZN117_$LT$futures_util..stream..futures*
  .text._ZN119_$LT$tokio_util..sync..cancellatio* .text._ZN11majlis_room10unanswered10Unanswered*
  .text._ZN11majlis_room3bus3Bus3new17h614a8ebd0* .text._ZN11majlis_room3bus3Bus5drive28_$u7b$$u*
  .text._ZN11majlis_room3bus3Bus6launch17hadc8f3* .text._ZN11majlis_room3bus3Bus6run_in17hbbfe91*
  .text._ZN11majlis_room3bus3Bus8announce17h1048* .text._ZN11majlis_room3bus3Bus8describe17h77ba*
  .text._ZN11majlis_room3bus3Bus9subscribe17he5c* .text._ZN11majlis_room3run3Run13call_if_meant1*
  .text._ZN11majlis_room3run3Run5state17hfe9a345* .text._ZN11majlis_room3run3Run5write28_$u7b$$u*
  .text._ZN11majlis_room3run3Run6append28_$u7b$$* .text._ZN11majlis_room3run3Run6report28_$u7b$$*
  .text._ZN11majlis_room3run3Run8write_as28_$u7b* .text._ZN11majlis_room4crew4Part7may_use17ha4d*
  .text._ZN11majlis_room4crew4Part9principal17hb* .text._ZN11majlis_room4seat4Seat13give_up_plac*
  .text._ZN11majlis_room4seat4Seat3new17h65319ec* .text._ZN11majlis_room4seat4Seat4show17h141b77*
  .text._ZN11majlis_room4seat4Seat4take17h5f1265* .text._ZN11majlis_room4seat4Seat5agent28_$u7b$*
  .text._ZN11majlis_room4seat4Seat5leave17h10c98* .text._ZN11majlis_room4seat4Seat7deliver17hea1*
  .text._ZN11majlis_room5marks4Veil4pass17h6893b* .text._ZN11majlis_room5marks4take17ha1f70c95fe*
  .text._ZN11majlis_room5tally5Tally11terms_afte* .text._ZN11majlis_room5tally5Tally12is_uncerta*
  .text._ZN11majlis_room5tally5Tally13limit_reac* .text._ZN11majlis_room5tally5Tally4note17h19d4*
  .text._ZN11majlis_room5tally5Tally6report17ha5* .text._ZN11majlis_room5title10title_from17h15a*
  .text._ZN11majlis_room5tools1_80_$LT$impl$u20$* .text._ZN11majlis_room5tools1_81_$LT$impl$u20$*
  .text._ZN11majlis_room5tools2of17h4ba46eafbf4d* .text._ZN11majlis_room6events6Events10is_runni*
  .text._ZN11majlis_room6events6Events19is_runni* .text._ZN11majlis_room6events6Events4emit17hec*
  .text._ZN11majlis_room6events6Events5begin17hb* .text._ZN11majlis_room6events6Events9subscribe*
  .text._ZN11majlis_room6events7Running5apply17h* .text._ZN11majlis_room6events7Running7live_of1*
  .text._ZN11majlis_room6ledger6Ledger4note17h54* .text._ZN11majlis_room6ledger6Ledger8hand_off1*
  .text._ZN11majlis_room6slices41_$LT$impl$u20$m* .text._ZN11majlis_room7address39_$LT$impl$u20$*
  .text._ZN12futures_util6stream17futures_unorde* .text._ZN12majlis_store3sql14Query$LT$T$GT$14f*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$4bi* .text._ZN12majlis_store3sql14Query$LT$T$GT$7ex*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$9fe* .text._ZN12majlis_store3sql37_$LT$impl$u20$maj*
  .text._ZN12majlis_store3sql6encode17h2525ff6ee* .text._ZN12majlis_store3sql6encode17h27fe4de3b*
  .text._ZN12majlis_store3sql6encode17h7e67560b6* .text._ZN12majlis_store8messages37_$LT$impl$u2*
  .text._ZN137_$LT$futures_util..stream..futures* .text._ZN13majlis_engine4spec8ToolSpec2of17h43*
  .text._ZN13majlis_engine4spec8ToolSpec2of17h71* .text._ZN13majlis_engine4spec8ToolSpec2of17he6*
  .text._ZN13majlis_engine5agent5Agent4work28_$u* .text._ZN13majlis_engine5agent5Agent7advance28*
  .text._ZN13majlis_engine5agent5Agent7request28* .text._ZN13majlis_engine5agent5Agent9run_calls*
  .text._ZN13majlis_engine5batch7Toolbox7run_one* .text._ZN14event_listener1_94_$LT$impl$u20$cor*
  .text._ZN14event_listener3sys14Inner$LT$T$GT$6* .text._ZN15crossbeam_queue11array_queue19Array*
  .text._ZN15futures_channel7oneshot15Sender$LT$* .text._ZN15futures_channel7oneshot7channel17h1*
  .text._ZN15futures_channel7oneshot7channel17h7* .text._ZN15majlis_protocol4team1_86_$LT$impl$u*
  .text._ZN15majlis_protocol5terms1_86_$LT$impl$* .text._ZN15majlis_protocol5usage1_86_$LT$impl$*
  .text._ZN15majlis_protocol7message1_87_$LT$imp* .text._ZN3std6thread5local17LocalKey$LT$T$GT$4*
  .text._ZN42_$LT$$RF$T$u20$as$u20$core..fmt..De* .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di*
  .text._ZN4core3ops8function5impls79_$LT$impl$u* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN4core3ptr101drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr104drop_in_place$LT$majlis_r*
  .text._ZN4core3ptr109drop_in_place$LT$core..op* .text._ZN4core3ptr112drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr113drop_in_place$LT$majlis_s* .text._ZN4core3ptr115drop_in_place$LT$majlis_r*
  .text._ZN4core3ptr117drop_in_place$LT$majlis_s* .text._ZN4core3ptr117drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr118drop_in_place$LT$majlis_s* .text._ZN4core3ptr120drop_in_place$LT$flume..a*
  .text._ZN4core3ptr122drop_in_place$LT$core..pi* .text._ZN4core3ptr122drop_in_place$LT$majlis_r*
  .text._ZN4core3ptr125drop_in_place$LT$core..pi* .text._ZN4core3ptr126drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr127drop_in_place$LT$tokio..t* .text._ZN4core3ptr130drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr131drop_in_place$LT$$LT$majl* .text._ZN4core3ptr132drop_in_place$LT$$LT$majl*
  .text._ZN4core3ptr136drop_in_place$LT$$LT$majl* .text._ZN4core3ptr136drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr137drop_in_place$LT$core..op* .text._ZN4core3ptr140drop_in_place$LT$core..re*
  .text._ZN4core3ptr146drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr151drop_in_place$LT$majlis_s*
  .text._ZN4core3ptr158drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr166drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr167drop_in_place$LT$tokio..r* .text._ZN4core3ptr168drop_in_place$LT$majlis_r*
  .text._ZN4core3ptr178drop_in_place$LT$futures_* .text._ZN4core3ptr187drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr187drop_in_place$LT$tokio..r* .text._ZN4core3ptr192drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr195drop_in_place$LT$tokio..t* .text._ZN4core3ptr196drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr213drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr217drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr225drop_in_place$LT$tokio_ut* .text._ZN4core3ptr244drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr253drop_in_place$LT$tokio_ut* .text._ZN4core3ptr266drop_in_place$LT$alloc..b*
  .text._ZN4core3ptr287drop_in_place$LT$alloc..b* .text._ZN4core3ptr308drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr309drop_in_place$LT$futures_* .text._ZN4core3ptr309drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr311drop_in_place$LT$futures_* .text._ZN4core3ptr43drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr44drop_in_place$LT$majlis_ro* .text._ZN4core3ptr45drop_in_place$LT$serde_jso*
  .text._ZN4core3ptr46drop_in_place$LT$majlis_ro* .text._ZN4core3ptr48drop_in_place$LT$majlis_en*
  .text._ZN4core3ptr48drop_in_place$LT$majlis_pr* .text._ZN4core3ptr48drop_in_place$LT$majlis_ro*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_core* .text._ZN4core3ptr50drop_in_place$LT$majlis_en*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_pr* .text._ZN4core3ptr51drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr52drop_in_place$LT$majlis_en* .text._ZN4core3ptr53drop_in_place$LT$majlis_en*
  .text._ZN4core3ptr53drop_in_place$LT$majlis_pr* .text._ZN4core3ptr54drop_in_place$LT$majlis_ro*
  .text._ZN4core3ptr56drop_in_place$LT$schemars.* .text._ZN4core3ptr625drop_in_place$LT$futures_*
  .text._ZN4core3ptr70drop_in_place$LT$core..opt* .text._ZN4core3ptr75drop_in_place$LT$tokio_uti*
  .text._ZN4core3ptr77drop_in_place$LT$majlis_en* .text._ZN4core3ptr77drop_in_place$LT$majlis_ro*
  .text._ZN4core3ptr79drop_in_place$LT$majlis_ro* .text._ZN4core3ptr80drop_in_place$LT$core..opt*
  .text._ZN4core3ptr80drop_in_place$LT$majlis_ro* .text._ZN4core3ptr81drop_in_place$LT$majlis_ro*
  .text._ZN4core3ptr82drop_in_place$LT$majlis_en* .text._ZN4core3ptr83drop_in_place$LT$majlis_en*
  .text._ZN4core3ptr83drop_in_place$LT$majlis_ro* .text._ZN4core3ptr83drop_in_place$LT$std..sync*
  .text._ZN4core3ptr84drop_in_place$LT$majlis_en* .text._ZN4core3ptr84drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr85drop_in_place$LT$majlis_ro* .text._ZN4core3ptr86drop_in_place$LT$core..opt*
  .text._ZN4core3ptr86drop_in_place$LT$majlis_en* .text._ZN4core3ptr87drop_in_place$LT$core..opt*
  .text._ZN4core3ptr88drop_in_place$LT$majlis_en* .text._ZN4core3ptr89drop_in_place$LT$majlis_ro*
  .text._ZN4core3ptr94drop_in_place$LT$majlis_en* .text._ZN4core3ptr96drop_in_place$LT$majlis_ro*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri* .text._ZN4core4hash11BuildHasher8hash_one17h15*
  .text._ZN4core4hash11BuildHasher8hash_one17hdf* .text._ZN4core4hash11BuildHasher8hash_one17hff*
  .text._ZN4core4hash5impls52_$LT$impl$u20$core.* .text._ZN4core4iter8adapters11try_process17h38*
  .text._ZN50_$LT$T$u20$as$u20$core..convert..In* .text._ZN52_$LT$Q$u20$as$u20$hashbrown..Equiva*
  .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp.* .text._ZN56_$LT$T$u20$as$u20$futures_util..fns*
  .text._ZN5alloc11collections5btree3map25BTreeM* .text._ZN5alloc11collections5btree3map25IntoIt*
  .text._ZN5alloc11collections5btree3map5entry28* .text._ZN5alloc11collections5btree3map5entry30*
  .text._ZN5alloc11collections5btree6remove259_$* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$17extend_*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain17* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain28*
  .text._ZN5alloc3vec16in_place_collect18from_it* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text._ZN5flume15Shared$LT$T$GT$4send17hf7989a* .text._ZN5tokio4sync4mpsc4chan15Tx$LT$T$C$S$GT*
  .text._ZN5tokio4sync4mpsc4chan7channel17h5f245* .text._ZN5tokio4sync4mpsc4chan7channel17hdafb1*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3po* .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$4loc*
  .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$7acq* .text._ZN5tokio4task5spawn5spawn17hcc9c2e52852*
  .text._ZN5tokio4task5spawn5spawn17he2452bcf1f5* .text._ZN5tokio4task5spawn5spawn17he7dc68b41be*
  .text._ZN5tokio4task8join_set16JoinSet$LT$T$GT* .text._ZN5tokio4util12sharded_list19ShardGuard*
  .text._ZN5tokio4util17idle_notified_set16drop_* .text._ZN5tokio4util17idle_notified_set17clone*
  .text._ZN5tokio4util17idle_notified_set17wake_* .text._ZN5tokio4util17idle_notified_set18ListE*
  .text._ZN5tokio4util17idle_notified_set24IdleN* .text._ZN5tokio4util17idle_notified_set29Entry*
  .text._ZN5tokio7runtime4task3raw15try_read_out* .text._ZN5tokio7runtime4task3raw17drop_abort_h*
  .text._ZN5tokio7runtime4task3raw21drop_join_ha* .text._ZN5tokio7runtime4task3raw4poll17h355713*
  .text._ZN5tokio7runtime4task3raw4poll17h75eadf* .text._ZN5tokio7runtime4task3raw4poll17hbfdf15*
  .text._ZN5tokio7runtime4task3raw4poll17hf681d9* .text._ZN5tokio7runtime4task3raw7dealloc17h6db*
  .text._ZN5tokio7runtime4task3raw7dealloc17h7bb* .text._ZN5tokio7runtime4task3raw8schedule17h14*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C* .text._ZN5tokio7runtime4task4core17Core$LT$T$C*
  .text._ZN5tokio7runtime4task4list19OwnedTasks$* .text._ZN5tokio7runtime4task7harness20Harness$*
  .text._ZN5tokio7runtime9scheduler14current_thr* .text._ZN61_$LT$$u5b$V$u5d$$u20$as$u20$alloc..*
  .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u2* .text._ZN66_$LT$majlis_protocol..room..Live$u2*
  .text._ZN66_$LT$majlis_protocol..room..Room$u2* .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$* .text._ZN68_$LT$majlis_protocol..team..Member$*
  .text._ZN68_$LT$majlis_protocol..terms..Terms$* .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN71_$LT$majlis_engine..tool..CallConte*
  .text._ZN71_$LT$majlis_protocol..event..Activi* .text._ZN72_$LT$core..pin..Pin$LT$P$GT$$u20$as*
  .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$* .text._ZN75_$LT$majlis_room..seat..Seat$u20$as*
  .text._ZN79_$LT$alloc..vec..drain..Drain$LT$T$* .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$* .text._ZN79_$LT$tracing_core..field..DisplayVa*
  .text._ZN81_$LT$alloc..vec..splice..Splice$LT$* .text._ZN82_$LT$majlis_room..tools..Offered$LT*
  .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT* .text._ZN82_$LT$tokio..sync..mpsc..chan..Tx$LT*
  .text._ZN85_$LT$futures_channel..oneshot..Rece* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$* .text._ZN87_$LT$sqlx_core..transaction..Transa*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$* .text._ZN87_$LT$tracing_core..field..DebugValu*
  .text._ZN89_$LT$tracing_core..field..DisplayVa* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10p*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13i*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$7re* .text._ZN8indexmap5inner5entry58_$LT$impl$u20$*
  .text._ZN8schemars8_private36insert_metadata_p* .text._ZN8schemars8generate15SchemaGenerator13*
  .text._ZN8schemars8generate15SchemaGenerator20* .text._ZN91_$LT$serde_json..ser..Compound$LT$W*
  .text._ZN92_$LT$futures_channel..oneshot..Rece* .text._ZN95_$LT$sqlx_core..pool..connection..P*
  .text._ZN96_$LT$tokio..runtime..task..join..Jo* .text._ZN97_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$a* .text._ZN98_$LT$tokio..util..idle_notified_set*
  .text._ZN99_$LT$alloc..collections..btree..map* .text._ZN9hashbrown11rustc_entry62_$LT$impl$u2*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9sqlx_core11transaction21Transaction$* .text._ZN9sqlx_core4pool10CloseEvent8do_until2*
  .text._ZN9sqlx_core4pool10connection24PoolConn* .text._ZN9sqlx_core4pool10connection64Floating*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$D* .text._ZN9sqlx_core4sync14AsyncSemaphore7acqui*
  .text.unlikely._ZN14event_listener14Event$LT$T$GT$6list* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*majlis_store-*(
  .text._RNvMs5_NtNtCsjrHSEGnQ3l9_3std2io5errorN* .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN100_$LT$futures_util..future..future.*
  .text._ZN100_$LT$serde..private..de..content..* .text._ZN101_$LT$serde..private..de..content..*
  .text._ZN102_$LT$futures_util..future..future.* .text._ZN102_$LT$pin_project_lite..__private..*
  .text._ZN102_$LT$serde..private..de..content..* .text._ZN102_$LT$sqlx_core..ext..async_stream.*
  .text._ZN106_$LT$serde..private..de..content..* .text._ZN10serde_core2de12Deserializer24__dese*
  .text._ZN10serde_core2de5impls61_$LT$impl$u20$* .text._ZN10serde_json2de10from_trait17h91a0ee8*
  .text._ZN10serde_json2de21Deserializer$LT$R$GT* .text._ZN110_$LT$futures_util..future..try_fut*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$* .text._ZN111_$LT$majlis_store..sql..On$u20$as$*
  .text._ZN11sqlx_sqlite10connection8executor113* .text._ZN120_$LT$futures_util..stream..try_str*
  .text._ZN125_$LT$majlis_store..sql..Value$u20$* .text._ZN12majlis_store3now17h9f28173c84e06995*
  .text._ZN12majlis_store3row3Row3get17hc7e03580* .text._ZN12majlis_store3sql9Statement4rows17h6*
  .text._ZN12majlis_store3sql9Statement4rows28_$* .text._ZN12majlis_store3sql9Statement7changes1*
  .text._ZN12majlis_store3sql9Statement7changes2* .text._ZN12majlis_store4team37_$LT$impl$u20$ma*
  .text._ZN12majlis_store5cache9FileCache3get17h* .text._ZN12majlis_store5cache9FileCache3new17h*
  .text._ZN12majlis_store5files18create_private_* .text._ZN12majlis_store5files8FileLock4open17h*
  .text._ZN12majlis_store5files8FileLock4wait17h* .text._ZN12majlis_store5files8FileLock8try_tak*
  .text._ZN12majlis_store5rooms6record17h85daa37* .text._ZN12majlis_store5today17hebc04587cdd2d6*
  .text._ZN12majlis_store5usage4sums17h0dcf7c9a4* .text._ZN12majlis_store5vault5Vault3get17ha7be*
  .text._ZN12majlis_store5vault5Vault3new17h8e83* .text._ZN12majlis_store5vault5Vault4read17hc20*
  .text._ZN12majlis_store8database8migrator17haf* .text._ZN12majlis_store8messages10decode_all17*
  .text._ZN12majlis_store8messages6decode17hd0d4* .text._ZN12majlis_store8settings12SettingsFile*
  .text._ZN131_$LT$futures_util..stream..try_str* .text._ZN14event_listener1_94_$LT$impl$u20$cor*
  .text._ZN15crossbeam_queue11array_queue19Array* .text._ZN15futures_channel7oneshot7channel17hd*
  .text._ZN15majlis_protocol4team1_87_$LT$impl$u* .text._ZN15majlis_protocol7message1_88_$LT$imp*
  .text._ZN178_$LT$futures_util..future..try_fut* .text._ZN180_$LT$majlis_protocol..team.._..$LT*
  .text._ZN182_$LT$serde_core..de..impls..$LT$im* .text._ZN185_$LT$majlis_protocol..team.._..$LT*
  .text._ZN186_$LT$majlis_protocol..terms.._..$L* .text._ZN189_$LT$majlis_protocol..message.._..*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT* .text._ZN47_$LT$i64$u20$as$u20$majlis_store..r*
  .text._ZN4core3ptr101drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr117drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr120drop_in_place$LT$flume..a* .text._ZN4core3ptr126drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr136drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr146drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr158drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr168drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr169drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr187drop_in_place$LT$tokio..r*
  .text._ZN4core3ptr195drop_in_place$LT$tokio..t* .text._ZN4core3ptr213drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr216drop_in_place$LT$core..op* .text._ZN4core3ptr222drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr244drop_in_place$LT$sqlx_sql* .text._ZN4core3ptr287drop_in_place$LT$alloc..b*
  .text._ZN4core3ptr350drop_in_place$LT$futures_* .text._ZN4core3ptr361drop_in_place$LT$futures_*
  .text._ZN4core3ptr390drop_in_place$LT$tracing.* .text._ZN4core3ptr40drop_in_place$LT$tracing..*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..* .text._ZN4core3ptr42drop_in_place$LT$toml_edit*
  .text._ZN4core3ptr433drop_in_place$LT$futures_* .text._ZN4core3ptr46drop_in_place$LT$flume..as*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_core* .text._ZN4core3ptr48drop_in_place$LT$sqlx_sqli*
  .text._ZN4core3ptr58drop_in_place$LT$serde_cor* .text._ZN4core3ptr625drop_in_place$LT$futures_*
  .text._ZN4core3ptr62drop_in_place$LT$sqlx_sqli* .text._ZN4core3ptr70drop_in_place$LT$core..opt*
  .text._ZN4core3ptr836drop_in_place$LT$futures_* .text._ZN4core3ptr87drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr87drop_in_place$LT$majlis_st* .text._ZN4core3ptr920drop_in_place$LT$futures_*
  .text._ZN50_$LT$u32$u20$as$u20$majlis_store..r* .text._ZN51_$LT$$RF$str$u20$as$u20$majlis_stor*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5flume13Chan$LT$T$GT$12pull_pending17*
  .text._ZN5flume13Chan$LT$T$GT$28try_wake_recei* .text._ZN5flume15Shared$LT$T$GT$14disconnect_a*
  .text._ZN5flume15Shared$LT$T$GT$4recv17h5a207f* .text._ZN5flume15Shared$LT$T$GT$4recv17h5e8c3f*
  .text._ZN5flume15Shared$LT$T$GT$4send17h55f3b8* .text._ZN5flume5async16RecvFut$LT$T$GT$10reset*
  .text._ZN5flume7bounded17h38a5c9fea1d400c7E* .text._ZN5serde7private2de7content24MapDeseria*
  .text._ZN5tokio7runtime4task3raw4poll17h704a9b* .text._ZN5tokio7runtime4task3raw8schedule17hb7*
  .text._ZN5tokio7runtime4task3raw8shutdown17h65* .text._ZN5tokio7runtime4task4core17Cell$LT$T$C*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C* .text._ZN5tokio7runtime4task4list19OwnedTasks$*
  .text._ZN5tokio7runtime4task7harness20Harness$* .text._ZN5tokio7runtime9scheduler14current_thr*
  .text._ZN64_$LT$flume..Sender$LT$T$GT$$u20$as$* .text._ZN65_$LT$alloc..string..String$u20$as$u*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$* .text._ZN71_$LT$majlis_store..files..FileLock$*
  .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$* .text._ZN73_$LT$core..option..Option$LT$T$GT$$*
  .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$* .text._ZN79_$LT$majlis_store..sql..Value$u20$a*
  .text._ZN80_$LT$serde_json..de..MapAccess$LT$R* .text._ZN80_$LT$serde_json..de..SeqAccess$LT$R*
  .text._ZN85_$LT$futures_channel..oneshot..Rece* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN86_$LT$core..marker..PhantomData$LT$T* .text._ZN87_$LT$serde..private..de..content..C*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$* .text._ZN89_$LT$serde_json..de..UnitVariantAcc*
  .text._ZN91_$LT$sqlx_sqlite..arguments..Sqlite* .text._ZN91_$LT$tracing..instrument..Instrumen*
  .text._ZN95_$LT$sqlx_core..pool..connection..P* .text._ZN97_$LT$majlis_store..sql..Value$u20$a*
  .text._ZN98_$LT$$RF$mut$u20$serde_json..de..De* .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$a*
  .text._ZN99_$LT$serde..private..de..content..S* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9sqlx_core2rt5spawn17h3f325091445e30f* .text._ZN9sqlx_core3row3Row7try_get17ha6bea893*
  .text._ZN9sqlx_core3row3Row7try_get17hee30a23d* .text._ZN9sqlx_core4pool10CloseEvent8do_until2*
  .text._ZN9sqlx_core4pool10connection24PoolConn* .text._ZN9sqlx_core4pool10connection64Floating*
  .text._ZN9sqlx_core4pool5inner19PoolInner$LT$D* .text._ZN9sqlx_core4pool8executor95_$LT$impl$u*
  .text._ZN9sqlx_core4sync14AsyncSemaphore7acqui* .text._ZN9sqlx_core5query80Query$LT$DB$C$$LT$D*
  .text._ZN9sqlx_core8executor8Executor7execute1* .text._ZN9sqlx_core8executor8Executor9fetch_al*
  .text.unlikely._ZN14event_listener14Event$LT$T$GT$6list* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*majlis_sync-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*majlis_tools-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._ZN102_$LT$core..iter..adapters..map..Ma*
  .text._ZN106_$LT$core..iter..adapters..Generic* .text._ZN10serde_core3ser10Serializer11collect*
  .text._ZN10serde_json5value3ser81_$LT$impl$u20* .text._ZN10serde_json5value8to_value17h2af9d8b*
  .text._ZN10serde_json5value8to_value17h82d7e58* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$*
  .text._ZN114_$LT$core..iter..adapters..flatten* .text._ZN12majlis_tools10connectors14Connector*
  .text._ZN12majlis_tools10connectors9resources4* .text._ZN12majlis_tools10draw_chart1_86_$LT$im*
  .text._ZN12majlis_tools10edit_cells1_86_$LT$im* .text._ZN12majlis_tools10grep_files1_86_$LT$im*
  .text._ZN12majlis_tools10write_file1_86_$LT$im* .text._ZN12majlis_tools11is_optional17h5f4fd19*
  .text._ZN12majlis_tools12search_files1_90_$LT$* .text._ZN12majlis_tools14write_document1_94_$L*
  .text._ZN12majlis_tools4bash1_75_$LT$impl$u20$* .text._ZN12majlis_tools4desk4Desk3new17h35c94e*
  .text._ZN12majlis_tools4desk4Desk5noted17h90d2* .text._ZN12majlis_tools4desk4Desk6redact17ha26*
  .text._ZN12majlis_tools4desk5Files4note17h56a4* .text._ZN12majlis_tools4gate4Gate3new17he50b19*
  .text._ZN12majlis_tools6checks6Checks2at17he53* .text._ZN12majlis_tools6checks6Checks7prepare1*
  .text._ZN12majlis_tools6office6Office12with_pa* .text._ZN12majlis_tools6office6Office12with_se*
  .text._ZN12majlis_tools6office6Office3new17hd9* .text._ZN12majlis_tools6paging4page17hb5c6f4ca*
  .text._ZN12majlis_tools6recall1_79_$LT$impl$u2* .text._ZN12majlis_tools6skills4line17hc34984a4*
  .text._ZN12majlis_tools6skills8Skillset3new17h* .text._ZN12majlis_tools6skills8Skillset4loan17*
  .text._ZN12majlis_tools6skills8Skillset6offers* .text._ZN12majlis_tools6skills8Skillset8named_*
  .text._ZN12majlis_tools6skills9run_skill1_92_$* .text._ZN12majlis_tools6skills9use_skill1_92_$*
  .text._ZN12majlis_tools7give_up1_80_$LT$impl$u* .text._ZN12majlis_tools8stop_job1_82_$LT$impl$*
  .text._ZN12majlis_tools9edit_file1_84_$LT$impl* .text._ZN12majlis_tools9read_file1_84_$LT$impl*
  .text._ZN12majlis_tools9stat_file1_84_$LT$impl* .text._ZN13majlis_extend6skills5entry14Entry$L*
  .text._ZN15majlis_protocol5forms1_87_$LT$impl$* .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di*
  .text._ZN4core3ptr110drop_in_place$LT$std..syn* .text._ZN4core3ptr174drop_in_place$LT$core..it*
  .text._ZN4core3ptr45drop_in_place$LT$serde_jso* .text._ZN4core3ptr49drop_in_place$LT$majlis_un*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_un* .text._ZN4core3ptr51drop_in_place$LT$majlis_to*
  .text._ZN4core3ptr55drop_in_place$LT$majlis_to* .text._ZN4core3ptr56drop_in_place$LT$majlis_ex*
  .text._ZN4core3ptr78drop_in_place$LT$core..opt* .text._ZN4core3ptr80drop_in_place$LT$core..opt*
  .text._ZN4core3ptr82drop_in_place$LT$core..opt* .text._ZN4core4hash11BuildHasher8hash_one17h9d*
  .text._ZN4core4iter8adapters11try_process17haf* .text._ZN5alloc11collections5btree3map25BTreeM*
  .text._ZN5alloc11collections5btree3map5entry28* .text._ZN5alloc11collections5btree3map5entry30*
  .text._ZN5alloc11collections5btree4node210Hand* .text._ZN5alloc11collections5btree6remove259_$*
  .text._ZN5alloc11collections5btree6remove269_$* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
  .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u2* .text._ZN67_$LT$flume..async..AsyncSignal$u20$*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G*
  .text._ZN71_$LT$majlis_engine..tool..CallConte* .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$*
  .text._ZN83_$LT$tokio..sync..once_cell..OnceCe* .text._ZN86_$LT$serde_json..value..ser..Serial*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10p*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i* .text._ZN8schemars17json_schema_impls9sequence*
  .text._ZN8schemars8_private30MaybeSerializeWra* .text._ZN8schemars8_private36insert_metadata_p*
  .text._ZN8schemars8generate15SchemaGenerator13* .text._ZN91_$LT$schemars..schema..ser..Ordered*
  .text._ZN92_$LT$majlis_tools..connectors..Conn* .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$a*
  .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9hashbrown3raw13RawTableInner22fallib* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*majlis_triggers-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN100_$LT$futures_util..future..future.*
  .text._ZN102_$LT$futures_util..future..future.* .text._ZN102_$LT$pin_project_lite..__private..*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIt* .text._ZN109_$LT$alloc..collections..vec_deque*
  .text._ZN10serde_core3ser10Serializer11collect* .text._ZN10serde_core3ser12SerializeMap15seria*
  .text._ZN110_$LT$futures_util..future..try_fut* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$*
  .text._ZN118_$LT$$u5b$core..mem..maybe_uninit.* .text._ZN11majlis_room3bus4lock17h801e6904bc57*
  .text._ZN11sqlx_sqlite10connection6worker18ren* .text._ZN11sqlx_sqlite10connection8executor113*
  .text._ZN120_$LT$futures_util..stream..try_str* .text._ZN12futures_util6stream10try_stream11tr*
  .text._ZN12majlis_store3sql14Query$LT$T$GT$4bi* .text._ZN12majlis_store3sql5query17h4c60529529*
  .text._ZN12majlis_store3sql6encode17h10eb01f07* .text._ZN12majlis_store3sql6encode17h6b6eabd7d*
  .text._ZN12majlis_store3sql6encode17hb68b712b7* .text._ZN12majlis_store8messages4kind17hd1dee1*
  .text._ZN131_$LT$futures_util..stream..try_str* .text._ZN14event_listener3sys48_$LT$impl$u20$e*
  .text._ZN15crossbeam_queue11array_queue19Array* .text._ZN15futures_channel7oneshot14Inner$LT$T*
  .text._ZN15futures_channel7oneshot15Sender$LT$* .text._ZN15futures_channel7oneshot7channel17h0*
  .text._ZN15futures_channel7oneshot7channel17h3* .text._ZN15futures_channel7oneshot7channel17hd*
  .text._ZN15majlis_protocol3ids1_84_$LT$impl$u2* .text._ZN15majlis_protocol4step1_86_$LT$impl$u*
  .text._ZN15majlis_protocol4step1_88_$LT$impl$u* .text._ZN15majlis_protocol4step1_90_$LT$impl$u*
  .text._ZN15majlis_protocol4step1_94_$LT$impl$u* .text._ZN15majlis_protocol4team1_86_$LT$impl$u*
  .text._ZN15majlis_protocol5terms1_86_$LT$impl$* .text._ZN15majlis_protocol5usage1_86_$LT$impl$*
  .text._ZN15majlis_protocol6report1_91_$LT$impl* .text._ZN15majlis_protocol6report1_92_$LT$impl*
  .text._ZN15majlis_protocol7message1_87_$LT$imp* .text._ZN15majlis_protocol7message1_88_$LT$imp*
  .text._ZN15majlis_triggers7service43_$LT$impl$* .text._ZN15majlis_triggers7wording10local_time*
  .text._ZN15majlis_triggers8AlwaysOn3new17h3475* .text._ZN15majlis_triggers8AlwaysOn8settings17*
  .text._ZN178_$LT$futures_util..future..try_fut* .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT*
  .text._ZN3std3env6var_os17h1d76936d7d2979bbE* .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT*
  .text._ZN3std6thread7builder7Builder15spawn_un* .text._ZN3std6thread9lifecycle15spawn_unchecke*
  .text._ZN4core3ops8function6FnOnce40call_once$* .text._ZN4core3ptr100drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr106drop_in_place$LT$sqlx_sql* .text._ZN4core3ptr107drop_in_place$LT$std..syn*
  .text._ZN4core3ptr109drop_in_place$LT$std..syn* .text._ZN4core3ptr110drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr120drop_in_place$LT$flume..a* .text._ZN4core3ptr124drop_in_place$LT$std..syn*
  .text._ZN4core3ptr126drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr127drop_in_place$LT$event_li*
  .text._ZN4core3ptr129drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr136drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr144drop_in_place$LT$flume..a* .text._ZN4core3ptr146drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr150drop_in_place$LT$core..op* .text._ZN4core3ptr166drop_in_place$LT$futures_*
  .text._ZN4core3ptr169drop_in_place$LT$$LT$sqlx* .text._ZN4core3ptr184drop_in_place$LT$futures_*
  .text._ZN4core3ptr187drop_in_place$LT$tokio..r* .text._ZN4core3ptr194drop_in_place$LT$flume..R*
  .text._ZN4core3ptr196drop_in_place$LT$hashbrow* .text._ZN4core3ptr199drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr213drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr217drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr236drop_in_place$LT$tokio..t* .text._ZN4core3ptr244drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr251drop_in_place$LT$core..pi* .text._ZN4core3ptr258drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr287drop_in_place$LT$alloc..b* .text._ZN4core3ptr308drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr361drop_in_place$LT$futures_* .text._ZN4core3ptr433drop_in_place$LT$futures_*
  .text._ZN4core3ptr46drop_in_place$LT$alloc..ve* .text._ZN4core3ptr46drop_in_place$LT$flume..as*
  .text._ZN4core3ptr46drop_in_place$LT$tokio..ti* .text._ZN4core3ptr48drop_in_place$LT$jiff..fmt*
  .text._ZN4core3ptr48drop_in_place$LT$sqlx_core* .text._ZN4core3ptr49drop_in_place$LT$jiff..tz.*
  .text._ZN4core3ptr50drop_in_place$LT$majlis_pr* .text._ZN4core3ptr52drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr53drop_in_place$LT$$u5b$majl* .text._ZN4core3ptr53drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr54drop_in_place$LT$tokio..ru* .text._ZN4core3ptr56drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr56drop_in_place$LT$tokio..ru* .text._ZN4core3ptr57drop_in_place$LT$majlis_st*
  .text._ZN4core3ptr58drop_in_place$LT$tokio..sy* .text._ZN4core3ptr59drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr625drop_in_place$LT$futures_* .text._ZN4core3ptr63drop_in_place$LT$tokio..sy*
  .text._ZN4core3ptr65drop_in_place$LT$alloc..ve* .text._ZN4core3ptr65drop_in_place$LT$majlis_pr*
  .text._ZN4core3ptr69drop_in_place$LT$futures_c* .text._ZN4core3ptr70drop_in_place$LT$core..opt*
  .text._ZN4core3ptr71drop_in_place$LT$futures_c* .text._ZN4core3ptr74drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr75drop_in_place$LT$alloc..ve* .text._ZN4core3ptr76drop_in_place$LT$tokio_uti*
  .text._ZN4core3ptr82drop_in_place$LT$alloc..ve* .text._ZN4core3ptr836drop_in_place$LT$futures_*
  .text._ZN4core3ptr83drop_in_place$LT$alloc..ve* .text._ZN4core3ptr84drop_in_place$LT$$u5b$$LP$*
  .text._ZN4core3ptr84drop_in_place$LT$alloc..ve* .text._ZN4core3ptr87drop_in_place$LT$core..opt*
  .text._ZN4core3ptr94drop_in_place$LT$core..opt* .text._ZN4core3str21_$LT$impl$u20$str$GT$12str*
  .text._ZN4core4hash11BuildHasher8hash_one17h2a* .text._ZN4core4iter8adapters11try_process17h6c*
  .text._ZN4core4iter8adapters11try_process17h7c* .text._ZN4core4iter8adapters11try_process17h81*
  .text._ZN4core4iter8adapters11try_process17hfe* .text._ZN53_$LT$S$u20$as$u20$futures_core..str*
  .text._ZN53_$LT$T$u20$as$u20$core..slice..cmp.* .text._ZN5alloc11collections9vec_deque21VecDeq*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16extend_* .text._ZN5alloc3vec16in_place_collect18from_it*
  .text._ZN5alloc3vec9into_iter21IntoIter$LT$T$C* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text._ZN5flume13Chan$LT$T$GT$12pull_pending17* .text._ZN5flume13Chan$LT$T$GT$28try_wake_recei*
  .text._ZN5flume15Shared$LT$T$GT$14disconnect_a* .text._ZN5flume15Shared$LT$T$GT$4recv17h221483*
  .text._ZN5flume15Shared$LT$T$GT$4recv17hbe7599* .text._ZN5flume15Shared$LT$T$GT$4send17h232f67*
  .text._ZN5flume17Hook$LT$T$C$S$GT$4lock17h30a6* .text._ZN5flume17Hook$LT$T$C$S$GT$9fire_send17*
  .text._ZN5flume5async16RecvFut$LT$T$GT$10poll_* .text._ZN5flume5async16RecvFut$LT$T$GT$10reset*
  .text._ZN5flume5async16SendFut$LT$T$GT$10reset* .text._ZN5flume7bounded17h4d7ba4b3d0646d73E*
  .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$14r*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3po* .text._ZN5tokio4sync5mutex14Mutex$LT$T$GT$3new*
  .text._ZN5tokio4sync5watch15Sender$LT$T$GT$3ne* .text._ZN5tokio4sync5watch7channel17h21e3d48a7*
  .text._ZN5tokio4time7timeout7timeout17h041aa02* .text._ZN5tokio4time7timeout7timeout17h4b3f4b4*
  .text._ZN5tokio7runtime4task3raw4poll17hdec2d1* .text._ZN5tokio7runtime4task4core17Cell$LT$T$C*
  .text._ZN5tokio7runtime4task4core17Core$LT$T$C* .text._ZN5tokio7runtime4task4list19OwnedTasks$*
  .text._ZN5tokio7runtime4task7harness11poll_fut* .text._ZN5tokio7runtime4task7harness12catch_un*
  .text._ZN5tokio7runtime4task7harness20Harness$* .text._ZN5tokio7runtime9scheduler14current_thr*
  .text._ZN5tokio7runtime9scheduler6Handle5spawn* .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN67_$LT$flume..async..AsyncSignal$u20$* .text._ZN68_$LT$alloc..sync..Arc$LT$T$GT$$u20$*
  .text._ZN68_$LT$majlis_protocol..team..Member$* .text._ZN68_$LT$majlis_room..tally..Tally$u20$*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G*
  .text._ZN72_$LT$core..pin..Pin$LT$P$GT$$u20$as* .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$*
  .text._ZN74_$LT$alloc..sync..Arc$LT$T$GT$$u20$* .text._ZN77_$LT$alloc..raw_vec..RawVec$LT$T$C$*
  .text._ZN77_$LT$tokio..sync..mutex..Mutex$LT$T* .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$* .text._ZN81_$LT$tokio..sync..mutex..MutexGuard*
  .text._ZN82_$LT$flume..async..RecvStream$LT$T$* .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT*
  .text._ZN83_$LT$tokio..sync..mutex..Mutex$LT$T* .text._ZN85_$LT$futures_channel..oneshot..Rece*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIte* .text._ZN86_$LT$tokio..sync..mutex..OwnedMutex*
  .text._ZN87_$LT$core..future..poll_fn..PollFn$* .text._ZN87_$LT$sqlx_core..transaction..Transa*
  .text._ZN87_$LT$tokio..time..timeout..Timeout$* .text._ZN92_$LT$futures_channel..oneshot..Rece*
  .text._ZN94_$LT$serde..private..ser..TaggedSer* .text._ZN95_$LT$sqlx_core..pool..connection..P*
  .text._ZN9hashbrown11rustc_entry62_$LT$impl$u2* .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$*
  .text._ZN9hashbrown3raw13RawTableInner16drop_i* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$* .text._ZN9sqlx_core11transaction21Transaction$*
  .text._ZN9sqlx_core2rt5spawn17h0ae6c088e26c5a2* .text._ZN9sqlx_core4pool10CloseEvent8do_until2*
  .text._ZN9sqlx_core4pool10connection14Live$LT$* .text._ZN9sqlx_core4pool10connection24PoolConn*
  .text._ZN9sqlx_core4pool10connection64Floating* .text._ZN9sqlx_core4pool5inner19PoolInner$LT$D*
  .text._ZN9sqlx_core4pool5inner28DecrementSizeG* .text._ZN9sqlx_core4sync14AsyncSemaphore7acqui*
  .text._ZN9sqlx_core8executor8Executor12execute* .text._ZN9sqlx_core8executor8Executor7execute1*
  .text.unlikely._ZN14event_listener14Event$LT$T$GT$6list* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*majlis_typeset-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
)
*majlis_undo-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._ZN103_$LT$alloc..vec..into_iter..IntoIt* .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$*
  .text._ZN11majlis_undo7Archive10run_folder17he* .text._ZN11majlis_undo7Archive3new17h7a473203c*
  .text._ZN11majlis_undo7history1_86_$LT$impl$u2* .text._ZN11majlis_undo7history38_$LT$impl$u20$*
  .text._ZN11majlis_undo7history3net17heec5add9b* .text._ZN11majlis_undo7history7History3net17hf*
  .text._ZN11majlis_undo7history7History4open17h* .text._ZN11majlis_undo7records4read17hb065c1a2*
  .text._ZN11majlis_undo7tracker38_$LT$impl$u20$* .text._ZN11majlis_undo7tracker7Tracker6finish1*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..* .text._ZN4core3ptr88drop_in_place$LT$alloc..ve*
  .text._ZN9hashbrown3raw13RawTableInner22fallib*
)
*majlis_workspace-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN102_$LT$core..iter..adapters..map..Ma* .text._ZN106_$LT$core..iter..adapters..chain..*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$* .text._ZN114_$LT$core..iter..adapters..flatten*
  .text._ZN14encoding_rs_io24DecodeReaderBytesBu* .text._ZN14encoding_rs_io30DecodeReaderBytes$L*
  .text._ZN15majlis_protocol7problem7Problem4fil* .text._ZN16majlis_documents4text6reader17hde09*
  .text._ZN16majlis_workspace4read4page17h937989* .text._ZN16majlis_workspace4read51_$LT$impl$u2*
  .text._ZN16majlis_workspace5paths11expand_home* .text._ZN16majlis_workspace5paths9Workspace12r*
  .text._ZN16majlis_workspace5paths9Workspace13w* .text._ZN16majlis_workspace5paths9Workspace3ne*
  .text._ZN16majlis_workspace5paths9Workspace4sh* .text._ZN16majlis_workspace5paths9Workspace7ba*
  .text._ZN16majlis_workspace5paths9Workspace7re* .text._ZN16majlis_workspace5paths9Workspace8wr*
  .text._ZN16majlis_workspace5paths9Workspace9is* .text._ZN16majlis_workspace5paths9real_path17h*
  .text._ZN16majlis_workspace5shell6keeper7nurse* .text._ZN16majlis_workspace6places11credential*
  .text._ZN16majlis_workspace6places12check_fold* .text._ZN16majlis_workspace6places4home17heeb6*
  .text._ZN16majlis_workspace6places9forbidden17* .text._ZN16majlis_workspace7listing51_$LT$impl*
  .text._ZN16majlis_workspace7reading51_$LT$impl* .text._ZN16majlis_workspace9documents5child15s*
  .text._ZN16majlis_workspace9documents6Reader3n* .text._ZN3std2io19default_read_to_end16small_p*
  .text._ZN3std2io19default_read_to_end17h52df83* .text._ZN3std2io19default_read_to_end17h5e84dd*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..* .text._ZN4core3ptr719drop_in_place$LT$core..it*
  .text._ZN74_$LT$encoding_rs_io..util..BomPeeke* .text._ZN80_$LT$encoding_rs_io..DecodeReaderBy*
  .text._ZN89_$LT$alloc..string..String$u20$as$u* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*measure_time-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*memchr-*(
  .text._ZN6memchr4arch6x86_644avx26memchr3Two13* .text._ZN6memchr4arch6x86_644avx26memchr3Two8f*
  .text._ZN6memchr4arch6x86_646memchr11memchr2_r*
)
*mio-*(
  .text._ZN3mio3net3tcp6stream9TcpStream10local_* .text._ZN3mio3net3tcp6stream9TcpStream10take_e*
  .text._ZN3mio3net3tcp6stream9TcpStream11set_no* .text._ZN3mio3net3tcp6stream9TcpStream9peer_ad*
  .text._ZN3mio3net3uds6stream10UnixStream4pair1* .text._ZN3mio3sys4unix5waker5Waker4wake17h0768*
  .text._ZN3mio4poll4Poll3new17hbda43f937e6bb222* .text._ZN3mio4poll4Poll4poll17h951dc52e68a2d05*
  .text._ZN3mio4poll8Registry9try_clone17h003313* .text._ZN3mio5event6events6Events13with_capaci*
  .text._ZN3mio5waker5Waker3new17h9467e973345bae* .text._ZN3mio5waker5Waker4wake17he1c8b8e1680d3*
  .text._ZN70_$LT$$RF$mio..net..tcp..stream..Tcp* .text._ZN71_$LT$$RF$mio..net..tcp..stream..Tcp*
  .text._ZN71_$LT$mio..net..udp..UdpSocket$u20$a* .text._ZN75_$LT$mio..sys..unix..pipe..Sender$u*
  .text._ZN80_$LT$mio..net..tcp..stream..TcpStre*
)
*moxcms-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne*
)
*notify-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*num_cpus-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
)
*oauth2-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
)
*pdfrum-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*pdfrum_common-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*pdfrum_doc-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*pdfrum_font-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*pdfrum_parser-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097*
)
*percent_encoding-*(
  .text._ZN16percent_encoding127_$LT$impl$u20$co* .text._ZN16percent_encoding13PercentDecode11de*
  .text._ZN90_$LT$percent_encoding..PercentEncod*
)
*png-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*poly1305-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3*
)
*polyval-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3*
)
*regex-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*regex_automata-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*regex_syntax-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*reqwest-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6rand*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN100_$LT$hyper..proto..h1..dispatch..C* .text._ZN100_$LT$hyper_util..client..legacy..l*
  .text._ZN101_$LT$hyper_util..service..oneshot.* .text._ZN102_$LT$futures_util..future..future.*
  .text._ZN104_$LT$hyper_util..client..legacy..p* .text._ZN107_$LT$tower_http..decompression..fu*
  .text._ZN108_$LT$tower..retry..future..Respons* .text._ZN109_$LT$alloc..collections..vec_deque*
  .text._ZN109_$LT$hyper_rustls..connector..Http* .text._ZN10hyper_util6client6legacy4exec4Exec7*
  .text._ZN10hyper_util6client6legacy4pool17Pool* .text._ZN10hyper_util6client6legacy4pool21Idle*
  .text._ZN10hyper_util6client6legacy4pool22Pool* .text._ZN10hyper_util6client6legacy6client19Cl*
  .text._ZN10hyper_util6client6legacy6client7Bui* .text._ZN10hyper_util6client6legacy7connect4ht*
  .text._ZN113_$LT$hyper_rustls..connector..Http* .text._ZN115_$LT$hyper_rustls..stream..MaybeHt*
  .text._ZN115_$LT$tower_http..follow_redirect..* .text._ZN121_$LT$hyper..client..conn..http1..u*
  .text._ZN123_$LT$futures_util..fns..MapOkFn$LT* .text._ZN130_$LT$hyper_util..client..legacy..c*
  .text._ZN137_$LT$hyper_util..client..legacy..c* .text._ZN144_$LT$tower_http..follow_redirect..*
  .text._ZN146_$LT$tower_http..decompression..se* .text._ZN153_$LT$reqwest..async_impl..client..*
  .text._ZN15futures_channel7oneshot7channel17h7* .text._ZN165_$LT$reqwest..redirect..TowerRedir*
  .text._ZN178_$LT$futures_util..future..try_fut* .text._ZN200_$LT$reqwest..retry..Policy$u20$as*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT* .text._ZN42_$LT$$RF$T$u20$as$u20$core..fmt..De*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di* .text._ZN48_$LT$T$u20$as$u20$http..extensions.*
  .text._ZN4core3ptr100drop_in_place$LT$hyper_ut* .text._ZN4core3ptr110drop_in_place$LT$hyper_ut*
  .text._ZN4core3ptr110drop_in_place$LT$reqwest.* .text._ZN4core3ptr115drop_in_place$LT$hyper_ut*
  .text._ZN4core3ptr121drop_in_place$LT$hyper_ut* .text._ZN4core3ptr123drop_in_place$LT$core..op*
  .text._ZN4core3ptr1262drop_in_place$LT$futures* .text._ZN4core3ptr127drop_in_place$LT$core..pi*
  .text._ZN4core3ptr130drop_in_place$LT$tokio..t* .text._ZN4core3ptr132drop_in_place$LT$hyper_ut*
  .text._ZN4core3ptr139drop_in_place$LT$hyper_ru* .text._ZN4core3ptr147drop_in_place$LT$tokio..t*
  .text._ZN4core3ptr156drop_in_place$LT$$u5b$fut* .text._ZN4core3ptr161drop_in_place$LT$core..pi*
  .text._ZN4core3ptr166drop_in_place$LT$hyper_ru* .text._ZN4core3ptr173drop_in_place$LT$hyper_ut*
  .text._ZN4core3ptr175drop_in_place$LT$futures_* .text._ZN4core3ptr175drop_in_place$LT$hyper_ut*
  .text._ZN4core3ptr1764drop_in_place$LT$hyper_u* .text._ZN4core3ptr179drop_in_place$LT$hyper_ut*
  .text._ZN4core3ptr181drop_in_place$LT$hyper_ut* .text._ZN4core3ptr189drop_in_place$LT$hyper..c*
  .text._ZN4core3ptr202drop_in_place$LT$tokio..r* .text._ZN4core3ptr208drop_in_place$LT$$LT$reqw*
  .text._ZN4core3ptr210drop_in_place$LT$reqwest.* .text._ZN4core3ptr218drop_in_place$LT$$LT$hype*
  .text._ZN4core3ptr224drop_in_place$LT$hyper_ut* .text._ZN4core3ptr226drop_in_place$LT$hyper_ut*
  .text._ZN4core3ptr255drop_in_place$LT$core..op* .text._ZN4core3ptr257drop_in_place$LT$tokio..s*
  .text._ZN4core3ptr260drop_in_place$LT$hyper_ut* .text._ZN4core3ptr265drop_in_place$LT$$LT$hype*
  .text._ZN4core3ptr277drop_in_place$LT$tokio..r* .text._ZN4core3ptr304drop_in_place$LT$http_bod*
  .text._ZN4core3ptr318drop_in_place$LT$futures_* .text._ZN4core3ptr35drop_in_place$LT$http..uri*
  .text._ZN4core3ptr363drop_in_place$LT$http_bod* .text._ZN4core3ptr388drop_in_place$LT$http_bod*
  .text._ZN4core3ptr42drop_in_place$LT$std..io..* .text._ZN4core3ptr43drop_in_place$LT$reqwest..*
  .text._ZN4core3ptr44drop_in_place$LT$reqwest..* .text._ZN4core3ptr48drop_in_place$LT$reqwest..*
  .text._ZN4core3ptr49drop_in_place$LT$http..hea* .text._ZN4core3ptr50drop_in_place$LT$hyper..pr*
  .text._ZN4core3ptr52drop_in_place$LT$hyper..bo* .text._ZN4core3ptr54drop_in_place$LT$hyper..pr*
  .text._ZN4core3ptr55drop_in_place$LT$reqwest..* .text._ZN4core3ptr60drop_in_place$LT$tower_htt*
  .text._ZN4core3ptr63drop_in_place$LT$core..opt* .text._ZN4core3ptr64drop_in_place$LT$hyper..pr*
  .text._ZN4core3ptr64drop_in_place$LT$hyper_uti* .text._ZN4core3ptr67drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr68drop_in_place$LT$core..opt* .text._ZN4core3ptr69drop_in_place$LT$alloc..ve*
  .text._ZN4core3ptr70drop_in_place$LT$core..opt* .text._ZN4core3ptr725drop_in_place$LT$futures_*
  .text._ZN4core3ptr76drop_in_place$LT$tokio..sy* .text._ZN4core3ptr88drop_in_place$LT$$LP$http.*
  .text._ZN4core3ptr93drop_in_place$LT$core..pin* .text._ZN4core4hash11BuildHasher8hash_one17he2*
  .text._ZN4http10extensions10Extensions18get_or* .text._ZN4http10extensions10Extensions6insert1*
  .text._ZN4http10extensions10Extensions6remove1* .text._ZN4http6header3map14Entry$LT$T$GT$14or_*
  .text._ZN4http6header3map15hash_elem_using17h2* .text._ZN4http6header3map15hash_elem_using17hd*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$1* .text._ZN4http6header3map18HeaderMap$LT$T$GT$2*
  .text._ZN4http6header3map18HeaderMap$LT$T$GT$3* .text._ZN4http6header3map18HeaderMap$LT$T$GT$4*
  .text._ZN53_$LT$http..uri..Uri$u20$as$u20$core* .text._ZN5alloc11collections9vec_deque21VecDeq*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$8make_mu* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9downgra*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
  .text._ZN5hyper5proto2h12io17WriteBuf$LT$B$GT$* .text._ZN5hyper5proto2h12io21Buffered$LT$T$C$B*
  .text._ZN5hyper5proto2h14conn21Conn$LT$I$C$B$C* .text._ZN5hyper5proto2h14conn5State14try_keep_*
  .text._ZN5hyper5proto2h16decode7Decoder6decode* .text._ZN5hyper5proto2h18dispatch32Dispatcher$*
  .text._ZN5hyper5proto43MessageHead$LT$http..st* .text._ZN5hyper6client8dispatch19Sender$LT$T$C*
  .text._ZN5hyper6client8dispatch21Callback$LT$T* .text._ZN5hyper6client8dispatch21Receiver$LT$T*
  .text._ZN5hyper6client8dispatch7channel17h0cf9* .text._ZN5tokio4sync4mpsc4chan15Rx$LT$T$C$S$GT*
  .text._ZN5tokio4sync4mpsc4chan7channel17h888f8* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3po*
  .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$10f* .text._ZN5tokio4sync4mpsc9unbounded24Unbounded*
  .text._ZN5tokio4sync7oneshot15Sender$LT$T$GT$4* .text._ZN5tokio4task5spawn5spawn17hc0e72f8c78e*
  .text._ZN5tokio7runtime2io6driver6Handle17dere* .text._ZN5tokio7runtime4task3raw4poll17h43c83f*
  .text._ZN5tokio7runtime4task3raw8schedule17h3b* .text._ZN5tokio7runtime4task3raw8shutdown17hb1*
  .text._ZN5tokio7runtime4task4core17Cell$LT$T$C* .text._ZN5tokio7runtime4task7harness11cancel_t*
  .text._ZN5tokio7runtime4task7harness20Harness$* .text._ZN5tokio7runtime9scheduler14current_thr*
  .text._ZN61_$LT$url..Url$u20$as$u20$reqwest..i* .text._ZN62_$LT$http..uri..scheme..Scheme$u20$*
  .text._ZN66_$LT$reqwest..connect..Connector$u2* .text._ZN66_$LT$reqwest..redirect..PolicyKind$*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN67_$LT$reqwest..async_impl..body..Bod*
  .text._ZN69_$LT$http..uri..port..Port$LT$T$GT$* .text._ZN6rustls6client7builder130_$LT$impl$u2*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN72_$LT$core..pin..Pin$LT$P$GT$$u20$as*
  .text._ZN73_$LT$reqwest..connect..ConnectorSer* .text._ZN76_$LT$http..header..map..HeaderMap$L*
  .text._ZN79_$LT$hashbrown..raw..RawTable$LT$T$* .text._ZN79_$LT$hyper_util..rt..tokio..TokioIo*
  .text._ZN7reqwest10async_impl4body8response17h* .text._ZN7reqwest10async_impl6client13ClientBu*
  .text._ZN7reqwest10async_impl6client6Client15e* .text._ZN7reqwest10async_impl6client6Client7bu*
  .text._ZN7reqwest10async_impl7request14Request* .text._ZN7reqwest10async_impl8response8Respons*
  .text._ZN7reqwest3tls12rustls_store17hb42ab3c6* .text._ZN7reqwest5retry7Builder11into_policy17*
  .text._ZN7reqwest5retry8classify10Classifier8c* .text._ZN7reqwest7connect12with_timeout28_$u7b*
  .text._ZN7reqwest7connect16ConnectorBuilder14n* .text._ZN7reqwest7connect16ConnectorBuilder5bu*
  .text._ZN7reqwest7connect16ConnectorService24c* .text._ZN7reqwest7connect7verbose7Wrapper4wrap*
  .text._ZN7reqwest8into_url7try_uri17h1cf4a2313* .text._ZN82_$LT$tokio..sync..mpsc..chan..Rx$LT*
  .text._ZN85_$LT$reqwest..async_impl..client..P* .text._ZN87_$LT$hyper_rustls..stream..MaybeHtt*
  .text._ZN87_$LT$hyper_util..client..legacy..ex* .text._ZN87_$LT$tokio..time..timeout..Timeout$*
  .text._ZN88_$LT$hyper..client..dispatch..Callb* .text._ZN88_$LT$hyper_rustls..stream..MaybeHtt*
  .text._ZN88_$LT$reqwest..async_impl..body..Tot* .text._ZN88_$LT$tokio..sync..oneshot..Receiver*
  .text._ZN90_$LT$tower..retry..Retry$LT$P$C$S$G* .text._ZN91_$LT$hyper..proto..h1..encode..Enco*
  .text._ZN92_$LT$reqwest..async_impl..client..P* .text._ZN93_$LT$http_body_util..combinators..m*
  .text._ZN93_$LT$hyper..proto..h1..io..Buffered* .text._ZN94_$LT$alloc..collections..vec_deque.*
  .text._ZN94_$LT$hyper_util..client..legacy..cl* .text._ZN95_$LT$hyper_util..client..legacy..po*
  .text._ZN95_$LT$tower_http..decompression..bod* .text._ZN97_$LT$futures_util..future..future..*
  .text._ZN97_$LT$hyper_util..client..legacy..po* .text._ZN97_$LT$hyper_util..rt..tokio..executo*
  .text._ZN98_$LT$futures_util..future..either..* .text._ZN98_$LT$futures_util..future..select..*
  .text._ZN99_$LT$hyper_util..client..legacy..po* .text._ZN99_$LT$reqwest..connect..ConnectorSer*
  .text._ZN9hashbrown11rustc_entry62_$LT$impl$u2* .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*resolv_conf-*(
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
)
*rmcp-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN3std4sync6poison5mutex14Mutex$LT$T$GT*
  .text._ZN4core3ptr173drop_in_place$LT$tokio..u* .text._ZN4core5slice5index5range17h1e0acdbac1d*
  .text._ZN5alloc11collections5btree3map25BTreeM* .text._ZN5alloc11collections5btree3map5entry28*
  .text._ZN5alloc11collections5btree3map5entry30* .text._ZN5alloc11collections5btree4node115Node*
  .text._ZN5alloc11collections5btree4node125Node* .text._ZN5alloc11collections5btree6remove259_$*
  .text._ZN5alloc11collections5btree6remove269_$* .text._ZN5alloc11collections5btree6search142_$*
  .text._ZN5alloc11collections5btree6search91_$L* .text._ZN5alloc5boxed16Box$LT$T$C$A$GT$13new_u*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$11f* .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$14r*
  .text._ZN5tokio4sync4mpsc4list11Rx$LT$T$GT$3po* .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$10f*
  .text._ZN5tokio4sync4mpsc4list11Tx$LT$T$GT$5cl* .text._ZN5tokio4sync4mpsc5block14Block$LT$T$GT*
  .text._ZN5tokio4util11linked_list19LinkedList$* .text._ZN5tokio4util12sharded_list19ShardGuard*
  .text._ZN5tokio7runtime4task3raw8schedule17h40* .text._ZN5tokio7runtime4task4list19OwnedTasks$*
  .text._ZN77_$LT$tokio..runtime..task..Task$LT$* .text._ZN87_$LT$core..future..poll_fn..PollFn$*
  .text._ZN89_$LT$tokio..runtime..task..join..Jo*
)
*roxmltree-*(
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
)
*rten-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
)
*rten_shape_inference-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*rustc_demangle-*(
  .text._RNvXs1i_NtCsgEmfK2I1SDS_4core3fmtReNtB6*
)
*rustix-*(
  .text._ZN6rustix2fs5statx6compat10statx_init17*
)
*rustls-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN6rustls13limited_cache25LimitedCache$* .text._ZN6rustls4msgs5enums10NamedGroup22key_e*
  .text._ZN6rustls6client11client_conn12ClientCo* .text._ZN6rustls6client7builder140_$LT$impl$u2*
  .text._ZN6rustls6crypto14CryptoProvider11get_d* .text._ZN6rustls6crypto14CryptoProvider4fips17*
  .text._ZN6rustls6crypto9aws_lc_rs16default_pro* .text._ZN82_$LT$rustls..client..client_conn..R*
  .text._ZN84_$LT$rustls..crypto..aws_lc_rs..has* .text._ZN91_$LT$rustls..crypto..aws_lc_rs..kx.*
  .text._ZN98_$LT$rustls..crypto..aws_lc_rs..pq.* .text._ZN9hashbrown3raw13RawTableInner22fallib*
)
*rustls_pki_types-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*schemars-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di*
  .text._ZN4core3ptr45drop_in_place$LT$serde_jso* .text._ZN4core3ptr73drop_in_place$LT$core..opt*
  .text._ZN4core4hash11BuildHasher8hash_one17hcd* .text._ZN4core4hash11BuildHasher8hash_one17hd1*
  .text._ZN5alloc11collections5btree3map25BTreeM* .text._ZN5alloc11collections5btree3map25IntoIt*
  .text._ZN5alloc11collections5btree3map5entry28* .text._ZN5alloc11collections5btree3map5entry30*
  .text._ZN5alloc11collections5btree4node210Hand* .text._ZN5alloc11collections5btree6remove259_$*
  .text._ZN5alloc11collections5btree6remove269_$* .text._ZN66_$LT$alloc..borrow..Cow$LT$B$GT$$u2*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G*
  .text._ZN78_$LT$schemars..generate..SchemaGene* .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10p* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$16s* .text._ZN8schemars17json_schema_impls10primiti*
  .text._ZN8schemars17json_schema_impls4maps104_* .text._ZN8schemars17json_schema_impls9serdejso*
  .text._ZN8schemars6schema6Schema13ensure_objec* .text._ZN8schemars6schema6Schema6insert17heb07*
  .text._ZN8schemars8_private10allow_null17h871a* .text._ZN8schemars8_private22insert_object_pro*
  .text._ZN8schemars8generate15SchemaGenerator13* .text._ZN8schemars8generate15SchemaGenerator15*
  .text._ZN8schemars8generate15SchemaGenerator16* .text._ZN99_$LT$schemars..schema..Schema$u20$a*
  .text._ZN9hashbrown3raw13RawTableInner17find_i* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*secret_service-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne*
)
*serde_json-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN10serde_core3ser10Serializer11collect*
  .text._ZN10serde_core3ser12SerializeMap15seria* .text._ZN10serde_json3map5Entry9or_insert17h53*
  .text._ZN10serde_json3ser18format_escaped_str1* .text._ZN10serde_json4read12parse_escape17hdad*
  .text._ZN10serde_json4read9SliceRead14skip_to_* .text._ZN10serde_json5value2de15MapDeserialize*
  .text._ZN10serde_json5value3ser81_$LT$impl$u20* .text._ZN10serde_json5value4from111_$LT$impl$u*
  .text._ZN10serde_json5value4from89_$LT$impl$u2* .text._ZN4core3ptr45drop_in_place$LT$serde_jso*
  .text._ZN4core3ptr55drop_in_place$LT$$u5b$serd* .text._ZN4core4hash11BuildHasher8hash_one17h6e*
  .text._ZN4core4hash11BuildHasher8hash_one17ha5* .text._ZN55_$LT$str$u20$as$u20$serde_json..val*
  .text._ZN63_$LT$serde_json..value..Value$u20$a* .text._ZN68_$LT$serde_json..read..StrRead$u20$*
  .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text._ZN70_$LT$serde_json..read..SliceRead$u2*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN73_$LT$serde_json..number..Number$u20*
  .text._ZN82_$LT$serde_json..value..ser..Serial* .text._ZN86_$LT$serde_json..value..ser..Serial*
  .text._ZN8indexmap3map25IndexMap$LT$K$C$V$C$S$* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10p*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13i* .text._ZN92_$LT$serde_json..value..de..Variant*
  .text._ZN9hashbrown3raw13RawTableInner17find_i* .text._ZN9hashbrown3raw13RawTableInner22fallib*
  .text.unlikely._ZN10serde_json4read9SliceRead19skip_to_* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*serde_saphyr-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN109_$LT$serde_saphyr..anchor_store..w* .text._ZN12serde_saphyr13parse_scalars13Numeri*
  .text._ZN12serde_saphyr13parse_scalars16radix_* .text._ZN12serde_saphyr13parse_scalars17parse_*
  .text._ZN12serde_saphyr13parse_scalars18parse_* .text._ZN12serde_saphyr13parse_scalars28parse_*
  .text._ZN12serde_saphyr13parse_scalars29try_pa* .text._ZN12serde_saphyr2de11live_events10LiveE*
  .text._ZN12serde_saphyr2de11live_events12Grani* .text._ZN12serde_saphyr2de11live_events22valid*
  .text._ZN12serde_saphyr2de12deserializer10Scal* .text._ZN12serde_saphyr2de12deserializer13Pars*
  .text._ZN12serde_saphyr2de12deserializer16Yaml* .text._ZN12serde_saphyr2de12deserializer24drai*
  .text._ZN12serde_saphyr2de3cfg3Cfg15enter_cont* .text._ZN12serde_saphyr2de4tags5SfTag17from_op*
  .text._ZN12serde_saphyr2de5error21DocumentLoca* .text._ZN12serde_saphyr2de5error25MissingField*
  .text._ZN12serde_saphyr2de5error25clear_ended_* .text._ZN12serde_saphyr2de6budget14BudgetEnfor*
  .text._ZN12serde_saphyr2de6events2Ev23resolve_* .text._ZN12serde_saphyr2de7options7Options8val*
  .text._ZN12serde_saphyr2de9key_nodes16capture_* .text._ZN12serde_saphyr2de9key_nodes18capture_*
  .text._ZN12serde_saphyr2de9key_nodes7KeyNode11* .text._ZN12serde_saphyr2de9key_nodes7KeyNode6e*
  .text._ZN13granit_parser11char_traits18find_no* .text._ZN13granit_parser6parser15Parser$LT$T$G*
  .text._ZN13granit_parser7scanner16Scanner$LT$T* .text._ZN163_$LT$$LT$serde_saphyr..de..deseria*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN4core3ptr49drop_in_place$LT$granit_pa* .text._ZN4core3ptr49drop_in_place$LT$serde_sap*
  .text._ZN4core3ptr51drop_in_place$LT$serde_sap* .text._ZN4core3ptr54drop_in_place$LT$granit_pa*
  .text._ZN4core3ptr60drop_in_place$LT$granit_pa* .text._ZN4core3ptr60drop_in_place$LT$serde_sap*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri* .text._ZN5alloc11collections5btree3map25BTreeM*
  .text._ZN5alloc11collections5btree3map25IntoIt* .text._ZN5alloc11collections9vec_deque21VecDeq*
  .text._ZN83_$LT$granit_parser..input..str..Str* .text._ZN84_$LT$serde_saphyr..de..error..Mappi*
  .text._ZN88_$LT$serde_saphyr..de..error..Docum* .text._ZN91_$LT$serde_saphyr..de..events..Repl*
  .text._ZN92_$LT$serde_saphyr..de..error..Missi* .text._ZN94_$LT$serde_saphyr..de..live_events.*
  .text._ZN97_$LT$serde_saphyr..de..deserializer* .text.unlikely._ZN12serde_saphyr2de11live_events10LiveE*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN83_$LT$serde_saphyr..de..live_events.*
)
*sha2-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3* .text._ZN4sha26sha51211compress51217hbe2f38a72*
  .text._ZN4sha26sha5128x86_avx28compress17h9867* .text.unlikely._ZN4sha26sha51210avx2_cpuid8init_get10in*
)
*signal_hook_registry-*(
  .text._ZN20signal_hook_registry23register_siga* .text._ZN20signal_hook_registry23register_unch*
  .text._ZN20signal_hook_registry7vec_map19VecMa* .text._ZN20signal_hook_registry9half_lock19Wri*
  .text._ZN3std4sync4once4Once9call_once28_$u7b$* .text._ZN4core3ptr47drop_in_place$LT$signal_ho*
  .text._ZN67_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*socket2-*(
  .text._ZN109_$LT$socket2..sockaddr..SockAddr$u* .text._ZN7socket23sys108_$LT$impl$u20$core..co*
  .text._ZN7socket23sys17set_tcp_keepalive17haa4* .text._ZN7socket23sys41_$LT$impl$u20$socket2..*
  .text._ZN7socket26socket6Socket15set_nonblocki* .text._ZN7socket26socket6Socket17set_tcp_keepa*
  .text._ZN7socket26socket6Socket3new17h39dd9d0d* .text._ZN7socket26socket6Socket7connect17h91fd*
)
*sqlx_core-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN14event_listener26InnerListener$LT$T$*
  .text._ZN4core3ptr44drop_in_place$LT$sqlx_core* .text._ZN4core4hash11BuildHasher8hash_one17hb5*
  .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl* .text._ZN5bytes5bytes11static_drop17h56fd4bd28*
  .text._ZN5bytes5bytes12static_clone17h89e6a097* .text._ZN65_$LT$sqlx_core..sql_str..SqlStr$u20*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN72_$LT$sqlx_core..logger..QueryLogger*
  .text._ZN76_$LT$sqlx_core..pool..CloseEvent$u2* .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$*
  .text._ZN9sqlx_core11transaction26begin_ansi_t* .text._ZN9sqlx_core11transaction27commit_ansi_*
  .text._ZN9sqlx_core2rt8rt_tokio9available17hc7* .text._ZN9sqlx_core4pool19deadline_as_timeout1*
  .text._ZN9sqlx_core4sync14AsyncSemaphore3new17* .text._ZN9sqlx_core4sync14AsyncSemaphore7relea*
  .text._ZN9sqlx_core4sync22AsyncSemaphoreReleas* .text._ZN9sqlx_core6logger11QueryLogger3new17h*
  .text._ZN9sqlx_core6logger11QueryLogger6finish* .text._ZN9sqlx_core6logger35private_level_filt*
  .text._ZN9sqlx_core7migrate8migrator27validate* .text._ZN9sqlx_core7migrate8migrator8Migrator1*
  .text._ZN9sqlx_core7migrate9migration8checksum* .text._ZN9sqlx_core7migrate9migration9Migratio*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*sqlx_postgres-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
  .text._ZN9hashbrown3raw13RawTableInner17find_i*
)
*sqlx_sqlite-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt*
  .text._ZN101_$LT$futures_util..stream..stream.* .text._ZN104_$LT$sqlx_sqlite..connection..exec*
  .text._ZN110_$LT$futures_util..future..try_fut* .text._ZN11sqlx_sqlite10connection10Statements*
  .text._ZN11sqlx_sqlite10connection6handle16Con* .text._ZN11sqlx_sqlite10connection7execute4ite*
  .text._ZN11sqlx_sqlite10connection8executor113* .text._ZN11sqlx_sqlite10connection9establish15*
  .text._ZN11sqlx_sqlite3row103_$LT$impl$u20$sql* .text._ZN11sqlx_sqlite3row9SqliteRow7current17*
  .text._ZN11sqlx_sqlite5types3int96_$LT$impl$u2* .text._ZN11sqlx_sqlite5types3str100_$LT$impl$u*
  .text._ZN11sqlx_sqlite5types3str114_$LT$impl$u* .text._ZN11sqlx_sqlite5types5bytes109_$LT$impl*
  .text._ZN11sqlx_sqlite5value14SqliteValueRef13* .text._ZN11sqlx_sqlite7migrate108_$LT$impl$u20*
  .text._ZN11sqlx_sqlite7migrate17execute_migrat* .text._ZN11sqlx_sqlite7options20SqliteConnectO*
  .text._ZN11sqlx_sqlite7options7connect60_$LT$i* .text._ZN11sqlx_sqlite9arguments15SqliteArgume*
  .text._ZN11sqlx_sqlite9statement6handle15State* .text._ZN11sqlx_sqlite9statement7virtual16Virt*
  .text._ZN120_$LT$futures_util..stream..try_str* .text._ZN12futures_task5waker12wake_arc_raw17h*
  .text._ZN131_$LT$futures_util..stream..try_str* .text._ZN15futures_channel7oneshot15Sender$LT$*
  .text._ZN15futures_channel7oneshot7channel17h1* .text._ZN15futures_channel7oneshot7channel17hc*
  .text._ZN16futures_executor10local_pool8block_* .text._ZN178_$LT$futures_util..future..try_fut*
  .text._ZN36_$LT$T$u20$as$u20$core..any..Any$GT* .text._ZN3std3sys9backtrace28__rust_begin_shor*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4* .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di*
  .text._ZN4atoi4atoi17h99be8ba248b30099E* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN4core3ptr101drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr120drop_in_place$LT$flume..a*
  .text._ZN4core3ptr130drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr185drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr186drop_in_place$LT$sqlx_sql* .text._ZN4core3ptr187drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr190drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr194drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr204drop_in_place$LT$sqlx_sql* .text._ZN4core3ptr216drop_in_place$LT$core..op*
  .text._ZN4core3ptr222drop_in_place$LT$sqlx_cor* .text._ZN4core3ptr251drop_in_place$LT$sqlx_cor*
  .text._ZN4core3ptr308drop_in_place$LT$sqlx_sql* .text._ZN4core3ptr309drop_in_place$LT$sqlx_sql*
  .text._ZN4core3ptr323drop_in_place$LT$sqlx_sql* .text._ZN4core3ptr361drop_in_place$LT$futures_*
  .text._ZN4core3ptr374drop_in_place$LT$futures_* .text._ZN4core3ptr40drop_in_place$LT$tracing..*
  .text._ZN4core3ptr433drop_in_place$LT$futures_* .text._ZN4core3ptr46drop_in_place$LT$flume..as*
  .text._ZN4core3ptr46drop_in_place$LT$flume..si* .text._ZN4core3ptr47drop_in_place$LT$sqlx_core*
  .text._ZN4core3ptr527drop_in_place$LT$futures_* .text._ZN4core3ptr625drop_in_place$LT$futures_*
  .text._ZN4core3ptr66drop_in_place$LT$sqlx_sqli* .text._ZN4core3ptr836drop_in_place$LT$futures_*
  .text._ZN4core3ptr95drop_in_place$LT$sqlx_core* .text._ZN4core3ptr98drop_in_place$LT$core..opt*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri* .text._ZN4core4hash11BuildHasher8hash_one17h69*
  .text._ZN53_$LT$S$u20$as$u20$futures_core..str* .text._ZN5alloc11collections5btree3map25IntoIt*
  .text._ZN5alloc11collections9vec_deque21VecDeq* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_bo*
  .text._ZN5alloc3vec16in_place_collect18from_it* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text._ZN5flume13Chan$LT$T$GT$12pull_pending17* .text._ZN5flume13Chan$LT$T$GT$28try_wake_recei*
  .text._ZN5flume15Sender$LT$T$GT$4send17h5c7df4* .text._ZN5flume15Shared$LT$T$GT$14disconnect_a*
  .text._ZN5flume15Shared$LT$T$GT$4recv17hb82ae2* .text._ZN5flume15Shared$LT$T$GT$4recv17hffd31e*
  .text._ZN5flume15Shared$LT$T$GT$4send17hc18b67* .text._ZN5flume17Hook$LT$T$C$S$GT$9fire_send17*
  .text._ZN5flume5async16RecvFut$LT$T$GT$10reset* .text._ZN5flume7bounded17h5de7f0ce02c4c0bbE*
  .text._ZN5flume7bounded17hdf7e169b275d4489E* .text._ZN67_$LT$flume..async..AsyncSignal$u20$*
  .text._ZN69_$LT$smallvec..SmallVec$LT$A$GT$$u2* .text._ZN70_$LT$alloc..vec..Vec$LT$T$C$A$GT$$u*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN72_$LT$flume..async..SendFut$LT$T$GT$*
  .text._ZN73_$LT$sqlx_sqlite..value..ValueHandl* .text._ZN79_$LT$flume..async..SendFut$LT$T$GT$*
  .text._ZN79_$LT$sqlx_sqlite..type_info..DataTy* .text._ZN81_$LT$sqlx_sqlite..value..SqliteValu*
  .text._ZN83_$LT$flume..IntoIter$LT$T$GT$$u20$a* .text._ZN8hashlink9lru_cache25LruCache$LT$K$C$*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$11i* .text._ZN91_$LT$sqlx_sqlite..arguments..Sqlite*
  .text._ZN94_$LT$alloc..collections..vec_deque.* .text._ZN95_$LT$sqlx_sqlite..connection..Sqlit*
  .text._ZN97_$LT$futures_util..future..future..* .text._ZN9hashbrown3raw13RawTableInner17find_i*
  .text._ZN9hashbrown3raw13RawTableInner22fallib* .text._ZN9sqlx_core11transaction21Transaction$*
  .text._ZN9sqlx_core5query19Query$LT$DB$C$A$GT$* .text._ZN9sqlx_core5query80Query$LT$DB$C$$LT$D*
  .text._ZN9sqlx_core6common15statement_cache23S* .text._ZN9sqlx_core8executor8Executor7execute1*
  .text._ZN9sqlx_core8query_as25QueryAs$LT$DB$C$* .text.unlikely._ZN14event_listener14Event$LT$T$GT$6noti*
  .text.unlikely._ZN14event_listener3sys14Inner$LT$T$GT$6* .text.unlikely._ZN14event_listener3sys48_$LT$impl$u20$e*
  .text.unlikely._ZN3std3sys12thread_local6native4lazy20S* .text.unlikely._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7* .text.unlikely._ZN85_$LT$sqlx_core..pool..inner..PoolIn*
  .text.unlikely._ZN8smallvec17SmallVec$LT$A$GT$21reserve* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*sse_stream-*(
  .text._ZN10sse_stream6stream6parser12EventBuil* .text._ZN10sse_stream6stream6parser6Parser11pa*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*ssfmt-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*std-*(
  .text._RINvMs_NtNtNtCslNYArtu3iFV_5alloc11coll* .text._RINvNtCsgEmfK2I1SDS_4core3ptr13drop_in_*
  .text._RINvNtCsjrHSEGnQ3l9_3std2io19default_re* .text._RINvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thr*
  .text._RINvNvNtCsjrHSEGnQ3l9_3std2io19default_* .text._RNCINvMs0_NtNtCsjrHSEGnQ3l9_3std4sync4o*
  .text._RNCNvNtNtNtCsjrHSEGnQ3l9_3std3sys3env4u* .text._RNvCsfLfy6EI15iL_7___rustc11___rdl_allo*
  .text._RNvCsfLfy6EI15iL_7___rustc13___rdl_deal* .text._RNvCsfLfy6EI15iL_7___rustc13___rdl_real*
  .text._RNvCsfLfy6EI15iL_7___rustc18___rdl_allo* .text._RNvMNtCsjrHSEGnQ3l9_3std4timeNtB2_7Inst*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std3net3tcpNtB2_* .text._RNvMNtNtCsjrHSEGnQ3l9_3std6thread2idNtB*
  .text._RNvMNtNtCsjrHSEGnQ3l9_3std6thread7build* .text._RNvMNtNtNtCsjrHSEGnQ3l9_3std4sync6poiso*
  .text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4* .text._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync*
  .text._RNvMs0_NtNtNtCsjrHSEGnQ3l9_3std3sys6thr* .text._RNvMs16_NtCsjrHSEGnQ3l9_3std4pathNtB6_4*
  .text._RNvMs2_NtCsjrHSEGnQ3l9_3std2fsNtB5_4Fil* .text._RNvMs3_NtNtNtNtCsjrHSEGnQ3l9_3std3sys3n*
  .text._RNvMs5_NtCsjrHSEGnQ3l9_3std4timeNtB5_10* .text._RNvMs8_NtCsjrHSEGnQ3l9_3std4pathNtB5_10*
  .text._RNvMsC_NtCsjrHSEGnQ3l9_3std2fsNtB5_8Dir* .text._RNvMsF_NtCsjrHSEGnQ3l9_3std2fsNtB5_10Di*
  .text._RNvMs_NtNtCsjrHSEGnQ3l9_3std6thread6thr* .text._RNvMs_NtNtCsjrHSEGnQ3l9_3std6thread9spa*
  .text._RNvMs_NtNtNtCsjrHSEGnQ3l9_3std2io8buffe* .text._RNvMs_NtNtNtCsjrHSEGnQ3l9_3std2os2fd5ow*
  .text._RNvMsi_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4* .text._RNvMsl_NtCsjrHSEGnQ3l9_3std2fsNtB5_11Op*
  .text._RNvMsn_NtCslNYArtu3iFV_5alloc4syncINtB5* .text._RNvMso_NtCsjrHSEGnQ3l9_3std2fsNtB5_8Met*
  .text._RNvNtCsjrHSEGnQ3l9_3std2fs24buffer_capa* .text._RNvNtCsjrHSEGnQ3l9_3std2rt19lang_start_*
  .text._RNvNtCsjrHSEGnQ3l9_3std3env4__var* .text._RNvNtCsjrHSEGnQ3l9_3std3env7__var_os*
  .text._RNvNtCsjrHSEGnQ3l9_3std3env7args_os* .text._RNvNtCsjrHSEGnQ3l9_3std3env8home_dir*
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvNtNtCsjrHSEGnQ3l9_3std2io5stdio5stdi*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std2io5stdio6stdo* .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs12canon*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs8metada* .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs8read_d*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std3sys2fs9read_l* .text._RNvNtNtCsjrHSEGnQ3l9_3std6thread7curren*
  .text._RNvNtNtCsjrHSEGnQ3l9_3std6thread9functi* .text._RNvNtNtCsjrHSEGnQ3l9_3std6thread9spawnh*
  .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys2fs4unix* .text._RNvNtNtNtCsjrHSEGnQ3l9_3std3sys6random5*
  .text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys12thre* .text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys2io5er*
  .text._RNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal4u* .text._RNvNtNtNtNtNtCsjrHSEGnQ3l9_3std3sys3pal*
  .text._RNvNvMs0_NtNtNtCsjrHSEGnQ3l9_3std3sys6t* .text._RNvNvNtCsjrHSEGnQ3l9_3std2fs14read_to_s*
  .text._RNvNvNtCsjrHSEGnQ3l9_3std2fs4read5inner* .text._RNvNvNtNtNtNtCsjrHSEGnQ3l9_3std3sys4arg*
  .text._RNvXNtNtCsjrHSEGnQ3l9_3std6thread9spawn* .text._RNvXNtNtNtCsjrHSEGnQ3l9_3std6thread6thr*
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._RNvXs1Y_NtCsjrHSEGnQ3l9_3std4pathNtB6_9*
  .text._RNvXs1_NtNtCsjrHSEGnQ3l9_3std3net3tcpRN* .text._RNvXs1_NtNtNtCsjrHSEGnQ3l9_3std3sys6thr*
  .text._RNvXs1b_NtCsjrHSEGnQ3l9_3std4pathNtB6_7* .text._RNvXs3_NtNtNtCsjrHSEGnQ3l9_3std3sys2fd4*
  .text._RNvXs7_NtNtCsjrHSEGnQ3l9_3std2io5errorN* .text._RNvXs8_NtCsjrHSEGnQ3l9_3std2fsRNtB5_4Fi*
  .text._RNvXsB_NtCsjrHSEGnQ3l9_3std2fsNtB5_7Rea* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtCsjrHSEGnQ3l9_3std4timeNtB4_7In* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._RNvXs_NtNtCsjrHSEGnQ3l9_3std2io5stdioNt* .text._RNvXsa_NtCsjrHSEGnQ3l9_3std2fsNtB5_4Fil*
  .text._RNvXsb_NtCsjrHSEGnQ3l9_3std2fsNtB5_4Fil* .text._RNvXsb_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4*
  .text._RNvXsc_NtCsjrHSEGnQ3l9_3std2fsNtB5_4Fil* .text._RNvXsc_NtNtNtCsjrHSEGnQ3l9_3std3sys2fs4*
  .text._RNvXse_NtNtCsjrHSEGnQ3l9_3std2io5stdioN* .text._RNvXsf_NtNtCsjrHSEGnQ3l9_3std2io5stdioR*
  .text._RNvXsi_NtCsjrHSEGnQ3l9_3std4pathNtB5_10* .text._RNvXsi_NtNtCsjrHSEGnQ3l9_3std2io5stdioN*
  .text._RNvXsj_NtCsjrHSEGnQ3l9_3std4pathNtB5_10* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXst_NtNtCsgEmfK2I1SDS_4core3str7patt* .text.unlikely._RINvMNtNtCsjrHSEGnQ3l9_3std4sync9once_l*
  .text.unlikely._RINvNvMs2_NtCslNYArtu3iFV_5alloc7raw_ve* .text.unlikely._RNvMNtNtNtNtCsjrHSEGnQ3l9_3std3sys4sync*
  .text.unlikely._RNvMs0_NtNtNtNtCsjrHSEGnQ3l9_3std3sys4s* .text.unlikely._RNvMs3_NtCslNYArtu3iFV_5alloc7raw_vecIN*
  .text.unlikely._RNvMs4_NtCslNYArtu3iFV_5alloc7raw_vecNt* .text.unlikely._RNvNtNtCsjrHSEGnQ3l9_3std6thread7curren*
)
*std_detect-*(
  .text._RNvNtNtNtCsgEmfK2I1SDS_4core9core_arch3* .text.unlikely._RNvNtNtCs6d7GoaNTBIz_10std_detect6detec*
)
*sysinfo-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
)
*tantivy-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*tantivy_fst-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*tk_convert-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*tk_encode-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*tk_serialize-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne*
)
*tokio-*(
  .text._RNvXs2_NtNtCsjrHSEGnQ3l9_3std4hash6rand* .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy*
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN3std3sys12thread_local6native5eager7d*
  .text._ZN3std3sys9backtrace28__rust_begin_shor* .text._ZN3std4sync4once4Once15call_once_force2*
  .text._ZN3std6thread5local17LocalKey$LT$T$GT$4* .text._ZN3std6thread9lifecycle15spawn_unchecke*
  .text._ZN4core3ops8function6FnOnce40call_once$* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN4core3ptr121drop_in_place$LT$core..op* .text._ZN4core3ptr51drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr53drop_in_place$LT$tokio..ru* .text._ZN4core3ptr55drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr65drop_in_place$LT$tokio..ru* .text._ZN4core3ptr70drop_in_place$LT$core..opt*
  .text._ZN4core3ptr73drop_in_place$LT$std..thre* .text._ZN4core3ptr75drop_in_place$LT$tokio..ru*
  .text._ZN4core3ptr76drop_in_place$LT$tokio..si* .text._ZN4core4hash11BuildHasher8hash_one17h3d*
  .text._ZN4core4hash11BuildHasher8hash_one17hea* .text._ZN5alloc11collections9vec_deque21VecDeq*
  .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$16into_bo* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text._ZN5alloc5boxed4iter117_$LT$impl$u20$cor* .text._ZN5tokio3net3tcp6socket9TcpSocket15from*
  .text._ZN5tokio3net3tcp6stream9TcpStream10loca* .text._ZN5tokio3net3tcp6stream9TcpStream11set_*
  .text._ZN5tokio3net3tcp6stream9TcpStream14poll* .text._ZN5tokio3net3tcp6stream9TcpStream3new17*
  .text._ZN5tokio3net3tcp6stream9TcpStream9peer_* .text._ZN5tokio4sync15batch_semaphore9Semaphor*
  .text._ZN5tokio4sync4task12atomic_waker11Atomi* .text._ZN5tokio4sync5watch10big_notify9BigNoti*
  .text._ZN5tokio4sync6notify11NotifyGuard14noti* .text._ZN5tokio4sync6notify15NotifiedProject13*
  .text._ZN5tokio4sync6notify6Notify10notify_one* .text._ZN5tokio4sync6notify6Notify14notify_wai*
  .text._ZN5tokio4sync6notify6Notify20notify_wit* .text._ZN5tokio4sync6notify6Notify8notified17h*
  .text._ZN5tokio4sync7oneshot4Task8set_task17hc* .text._ZN5tokio4sync7oneshot4Task9drop_task17h*
  .text._ZN5tokio4sync7oneshot5State12set_comple* .text._ZN5tokio4sync7oneshot5State4load17h406b*
  .text._ZN5tokio4sync9semaphore15SemaphorePermi* .text._ZN5tokio4sync9semaphore9Semaphore11add_*
  .text._ZN5tokio4sync9semaphore9Semaphore3new17* .text._ZN5tokio4sync9semaphore9Semaphore5close*
  .text._ZN5tokio4task4coop4stop17h6ae307b1fc1a5* .text._ZN5tokio4time5sleep11sleep_until17hf217*
  .text._ZN5tokio4time5sleep5Sleep11new_timeout1* .text._ZN5tokio4time5sleep5sleep17h1f962dc0940*
  .text._ZN5tokio4time7instant7Instant11checked_* .text._ZN5tokio4time7instant7Instant3now17h37b*
  .text._ZN5tokio4time7timeout10poll_delay17hf1c* .text._ZN5tokio4util12sharded_list20ShardedLis*
  .text._ZN5tokio4util4rand2rt16RngSeedGenerator* .text._ZN5tokio4util4rand7RngSeed3new17h92d6cf*
  .text._ZN5tokio6macros7support12thread_rng_n17* .text._ZN5tokio6signal11make_future28_$u7b$$u7*
  .text._ZN5tokio6signal4unix18signal_with_handl* .text._ZN5tokio6signal4unix6signal17h353dc36ef*
  .text._ZN5tokio6signal8RxFuture9poll_recv17hee* .text._ZN5tokio6signal8registry7Globals17regis*
  .text._ZN5tokio6signal8registry7globals17h6428* .text._ZN5tokio7process3imp6orphan24OrphanQueu*
  .text._ZN5tokio7runtime10task_hooks9TaskHooks5* .text._ZN5tokio7runtime2io12registration12Regi*
  .text._ZN5tokio7runtime2io12scheduled_io11Sche* .text._ZN5tokio7runtime2io16registration_set15*
  .text._ZN5tokio7runtime2io6driver6Driver3new17* .text._ZN5tokio7runtime2io6driver6Driver4turn1*
  .text._ZN5tokio7runtime2io6driver6Driver8shutd* .text._ZN5tokio7runtime2io6driver6Handle10add_*
  .text._ZN5tokio7runtime4task3raw7RawTask21drop* .text._ZN5tokio7runtime4task3raw7RawTask7deall*
  .text._ZN5tokio7runtime4task3raw7RawTask7ref_i* .text._ZN5tokio7runtime4task4core11TaskIdGuard*
  .text._ZN5tokio7runtime4task5state5State18tran* .text._ZN5tokio7runtime4task5state5State21drop*
  .text._ZN5tokio7runtime4task5state5State21tran* .text._ZN5tokio7runtime4task5state5State22tran*
  .text._ZN5tokio7runtime4task5state5State29tran* .text._ZN5tokio7runtime4task5state5State33tran*
  .text._ZN5tokio7runtime4task5state5State7ref_d* .text._ZN5tokio7runtime4task5waker10drop_waker*
  .text._ZN5tokio7runtime4task5waker11clone_wake* .text._ZN5tokio7runtime4task5waker11wake_by_re*
  .text._ZN5tokio7runtime4task5waker11wake_by_va* .text._ZN5tokio7runtime4task7harness15can_read*
  .text._ZN5tokio7runtime4task7harness52_$LT$imp* .text._ZN5tokio7runtime4task7harness9wake_join*
  .text._ZN5tokio7runtime4time54_$LT$impl$u20$to* .text._ZN5tokio7runtime4time5entry1_91_$LT$imp*
  .text._ZN5tokio7runtime4time5wheel5Wheel15next* .text._ZN5tokio7runtime4time5wheel5Wheel4poll1*
  .text._ZN5tokio7runtime4time5wheel5Wheel6inser* .text._ZN5tokio7runtime4time5wheel5Wheel6remov*
  .text._ZN5tokio7runtime4time5wheel5level5Level* .text._ZN5tokio7runtime4time6Driver13park_inte*
  .text._ZN5tokio7runtime6driver6Driver12park_ti* .text._ZN5tokio7runtime6driver6Driver3new17hdc*
  .text._ZN5tokio7runtime6driver6Driver8shutdown* .text._ZN5tokio7runtime6handle6Handle11try_cur*
  .text._ZN5tokio7runtime6handle6Handle7current1* .text._ZN5tokio7runtime6signal6Driver3new17hf9*
  .text._ZN5tokio7runtime6signal6Driver7process1* .text._ZN5tokio7runtime7builder7Builder18new_c*
  .text._ZN5tokio7runtime7builder7Builder39build* .text._ZN5tokio7runtime7builder7Builder3new17h*
  .text._ZN5tokio7runtime7builder7Builder3new28_* .text._ZN5tokio7runtime7builder7Builder5build1*
  .text._ZN5tokio7runtime7context14with_schedule* .text._ZN5tokio7runtime7context6scoped15Scoped*
  .text._ZN5tokio7runtime7context7current50_$LT$* .text._ZN5tokio7runtime7metrics5batch12Metrics*
  .text._ZN5tokio7runtime7metrics6worker13Worker* .text._ZN5tokio7runtime7runtime7Runtime19shutd*
  .text._ZN5tokio7runtime7runtime7Runtime5enter1* .text._ZN5tokio7runtime8blocking4pool12Blockin*
  .text._ZN5tokio7runtime8blocking4pool5Inner3ru* .text._ZN5tokio7runtime8blocking4pool7Spawner1*
  .text._ZN5tokio7runtime9scheduler14current_thr* .text._ZN5tokio7runtime9scheduler5defer5Defer4*
  .text._ZN5tokio7runtime9scheduler6Handle12unpa* .text._ZN5tokio7runtime9scheduler6Handle17as_c*
  .text._ZN5tokio7runtime9scheduler6Handle7curre* .text._ZN5tokio7runtime9scheduler6inject15Inje*
  .text._ZN5tokio7runtime9scheduler7Context21exp* .text._ZN71_$LT$tokio..sync..notify..Notified$*
  .text._ZN74_$LT$tokio..runtime..runtime..Runti* .text._ZN74_$LT$tokio..time..sleep..Sleep$u20$*
  .text._ZN77_$LT$tokio..signal..registry..Event* .text._ZN77_$LT$tokio..task..coop..RestoreOnPe*
  .text._ZN78_$LT$tokio..sync..notify..Notified$* .text._ZN79_$LT$tokio..sync..batch_semaphore..*
  .text._ZN80_$LT$tokio..sync..notify..NotifyWai* .text._ZN81_$LT$tokio..runtime..task..core..Ta*
  .text._ZN81_$LT$tokio..task..coop..Coop$LT$F$G* .text._ZN82_$LT$tokio..runtime..task..abort..A*
  .text._ZN84_$LT$tokio..task..coop..with_budget* .text._ZN86_$LT$alloc..vec..into_iter..IntoIte*
  .text._ZN86_$LT$tokio..sync..batch_semaphore..* .text._ZN87_$LT$tokio..net..tcp..stream..TcpSt*
  .text._ZN87_$LT$tokio..util..atomic_cell..Atom* .text._ZN88_$LT$tokio..runtime..io..registrati*
  .text._ZN89_$LT$tokio..net..tcp..stream..TcpSt* .text._ZN91_$LT$tokio..runtime..context..curre*
  .text._ZN93_$LT$tokio..runtime..context..runti* .text._ZN94_$LT$alloc..collections..vec_deque.*
  .text._ZN94_$LT$tokio..runtime..scheduler..cur* .text._ZN94_$LT$tokio..sync..mpsc..unbounded..*
  .text._ZN98_$LT$alloc..vec..Vec$LT$T$GT$$u20$a* .text._ZN9hashbrown3map28HashMap$LT$K$C$V$C$S$*
  .text.unlikely._ZN3std3sys12thread_local6native4lazy20S* .text.unlikely._ZN3std4sync9once_lock17OnceLock$LT$T$GT*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*tokio_util-*(
  .text._ZN10tokio_util4sync18cancellation_token* .text._ZN10tokio_util4task12task_tracker11Task*
  .text._ZN112_$LT$tokio_util..sync..cancellatio* .text._ZN5alloc4sync16Arc$LT$T$C$A$GT$9drop_sl*
  .text._ZN86_$LT$alloc..vec..into_iter..IntoIte* .text._ZN94_$LT$tokio_util..sync..cancellation*
  .text._ZN96_$LT$tokio_util..sync..cancellation* .text._ZN97_$LT$tokio_util..sync..cancellation*
  .text.unlikely._ZN10tokio_util4task12task_tracker16Task* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*toml_edit-*(
  .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN4core3ptr40drop_in_place$LT$toml_edit* .text._ZN4core3ptr44drop_in_place$LT$toml_edit*
  .text._ZN4core3ptr52drop_in_place$LT$$u5b$toml* .text._ZN4core3ptr59drop_in_place$LT$toml_edit*
  .text._ZN4core4hash11BuildHasher8hash_one17h24* .text._ZN58_$LT$toml_edit..key..Key$u20$as$u20*
  .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G* .text._ZN82_$LT$toml_edit..de..array..ArraySeq*
  .text._ZN8indexmap3map5entry18Entry$LT$K$C$V$G* .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$10p*
  .text._ZN8indexmap5inner17Core$LT$K$C$V$GT$13i* .text._ZN8indexmap5inner5entry58_$LT$impl$u20$*
  .text._ZN9hashbrown3raw13RawTableInner17find_i* .text._ZN9hashbrown3raw13RawTableInner22fallib*
  .text._ZN9toml_edit2de5table14TableMapAccess3n* .text._ZN9toml_edit3key3Key4span17hbbe320c348f*
  .text._ZN9toml_edit4item4Item4span17h69e7f1460* .text._ZN9toml_edit6parser12inline_table15on_i*
  .text._ZN9toml_edit6parser12inline_table5State* .text._ZN9toml_edit6parser14parse_document17h5*
  .text._ZN9toml_edit6parser3key5State9close_key* .text._ZN9toml_edit6parser3key6on_key17h064124*
  .text._ZN9toml_edit6parser5array5State12finish* .text._ZN9toml_edit6parser5array8on_array17h57*
  .text._ZN9toml_edit6parser5value5value17hb98ed* .text._ZN9toml_edit6parser5value9on_scalar17hc*
  .text._ZN9toml_edit6parser8document12descend_p* .text._ZN9toml_edit6parser8document5State12fin*
  .text._ZN9toml_edit6parser8document8document17* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*toml_parser-*(
  .text._ZN104_$LT$toml_parser..parser..event..R* .text._ZN108_$LT$toml_parser..parser..event..V*
  .text._ZN118_$LT$alloc..vec..Vec$LT$toml_parse* .text._ZN11toml_parser5lexer5Lexer8into_vec17h*
  .text._ZN11toml_parser6parser8document10on_com* .text._ZN11toml_parser6parser8document12opt_do*
  .text._ZN11toml_parser6parser8document13on_arr* .text._ZN11toml_parser6parser8document14parse_*
  .text._ZN11toml_parser6parser8document17on_exp* .text._ZN11toml_parser6parser8document18ws_com*
  .text._ZN11toml_parser6parser8document20on_inl* .text._ZN11toml_parser6parser8document3key17h0*
  .text._ZN11toml_parser6parser8document5value17* .text._ZN11toml_parser6parser8document9on_scal*
  .text._ZN11toml_parser6source3Raw10decode_key1* .text._ZN11toml_parser6source3Raw13decode_scal*
  .text._ZN11toml_parser6source6Source3lex17h68e* .text._ZN11toml_parser7decoder6scalar13decode_*
  .text._ZN11toml_parser7decoder6scalar22decode_* .text._ZN11toml_parser7decoder6string19decode_*
  .text._ZN84_$LT$toml_parser..lexer..Lexer$u20$* .text._ZN85_$LT$alloc..borrow..Cow$LT$str$GT$$*
  .text._ZN86_$LT$toml_parser..parser..event..Ev* .text._ZN90_$LT$$RF$toml_parser..parser..event*
)
*tower_http-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._ZN10tower_http17compression_utils14Acce*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
)
*tracing-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._ZN12tracing_core10dispatcher11get_defau*
  .text._ZN7tracing15__macro_support12__is_enabl* .text._ZN7tracing4span4Span7current17h5ab26b5f*
)
*tracing_core-*(
  .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy* .text._ZN12tracing_core10dispatcher11get_defau*
  .text._ZN12tracing_core10dispatcher18set_globa* .text._ZN12tracing_core10subscriber10Subscribe*
  .text._ZN12tracing_core5event5Event8dispatch17* .text._ZN12tracing_core5field8ValueSet6record1*
  .text._ZN12tracing_core8callsite11dispatchers1* .text._ZN12tracing_core8callsite11dispatchers9*
  .text._ZN12tracing_core8callsite17register_dis* .text._ZN12tracing_core8callsite9Callsites16re*
  .text._ZN50_$LT$u32$u20$as$u20$tracing_core..f* .text._ZN5alloc3vec16Vec$LT$T$C$A$GT$6retain17*
  .text._ZN67_$LT$core..fmt..Arguments$u20$as$u2* .text.unlikely._ZN12tracing_core8callsite15DefaultCalls*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*tracing_subscriber-*(
  .text._ZN103_$LT$tracing_subscriber..fmt..time* .text._ZN104_$LT$tracing_subscriber..registry.*
  .text._ZN118_$LT$tracing_subscriber..fmt..time* .text._ZN12sharded_slab5shard18Array$LT$T$C$C$*
  .text._ZN18tracing_subscriber3fmt6format6Write* .text._ZN18tracing_subscriber6filter9directive*
  .text._ZN18tracing_subscriber8registry17h46efe* .text._ZN42_$LT$$RF$T$u20$as$u20$core..fmt..De*
  .text._ZN44_$LT$$RF$T$u20$as$u20$core..fmt..Di* .text._ZN4core3ops8function6FnOnce9call_once17*
  .text._ZN80_$LT$tracing_subscriber..fmt..forma* .text._ZN86_$LT$tracing_core..event..Event$u20*
  .text._ZN88_$LT$tracing_subscriber..fmt..time.* .text._ZN92_$LT$tracing_subscriber..fmt..forma*
  .text._ZN94_$LT$tracing_subscriber..fmt..forma* .text._ZN98_$LT$tracing_subscriber..fmt..forma*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*ts_rs-*(
  .text._ZN4core4hash11BuildHasher8hash_one17h50* .text._ZN71_$LT$core..hash..sip..Hasher$LT$S$G*
  .text.unlikely._ZN9hashbrown3raw21RawTable$LT$T$C$A$GT$*
)
*tungstenite-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._ZN5bytes5bytes11static_drop17h56fd4bd28* .text._ZN5bytes5bytes12static_clone17h89e6a097*
)
*unicode_segmentation-*(
  .text._ZN20unicode_segmentation8grapheme14Grap*
)
*url-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB* .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte*
  .text._ZN111_$LT$alloc..vec..Vec$LT$T$GT$$u20$* .text._ZN3url12ParseOptions5parse17h6be538c54b*
  .text._ZN3url3Url12set_fragment17hd1ddebbf8d4c* .text._ZN3url3Url15take_after_path17h036f0885f*
  .text._ZN3url3Url38strip_trailing_spaces_from_* .text._ZN3url3Url4host17hf48fb01ef594cc27E*
  .text._ZN3url3Url4path17hcd239ac4c062cc15E* .text._ZN3url3Url5query17h44e71de7643f8f78E*
  .text._ZN3url3Url8password17h75412c714a11db77E* .text._ZN3url3Url8set_path17hbefbb7c9e609c91eE*
  .text._ZN3url3Url8username17h8e686a4535770bf3E* .text._ZN3url4host16parse_ipv4number17hd1b7acf*
  .text._ZN3url4host41Host$LT$alloc..borrow..Cow* .text._ZN3url6parser12default_port17h269d6b3ca*
  .text._ZN3url6parser6Parser10parse_host17h51bc* .text._ZN3url6parser6Parser10parse_path12push_*
  .text._ZN3url6parser6Parser10parse_path17hf09c* .text._ZN3url6parser6Parser12parse_scheme17h0f*
  .text._ZN3url6parser6Parser14parse_relative17h* .text._ZN3url6parser6Parser16parse_path_start1*
  .text._ZN3url6parser6Parser18after_double_slas* .text._ZN3url6parser6Parser23with_query_and_fr*
  .text._ZN3url6parser6Parser24parse_query_and_f* .text._ZN3url6parser6Parser8pop_path17hd3907b8*
  .text._ZN3url6parser6Parser9parse_url17hf4c6ed* .text._ZN3url7slicing123_$LT$impl$u20$core..op*
  .text._ZN3url7slicing125_$LT$impl$u20$core..op* .text._ZN3url7slicing26_$LT$impl$u20$url..Url$*
  .text._ZN4core3str21_$LT$impl$u20$str$GT$12tri* .text._ZN4core3str4iter22SplitInternal$LT$P$GT*
  .text._ZN63_$LT$url..host..Host$LT$S$GT$$u20$a* .text._ZN72_$LT$url..parser..SchemeType$u20$as*
  .text._ZN90_$LT$core..str..iter..Split$LT$P$GT* .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g*
  .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$7*
)
*uuid-*(
  .text._ZN104_$LT$uuid..timestamp..context..v7_* .text._ZN4uuid2v728_$LT$impl$u20$uuid..Uuid$GT*
  .text._ZN4uuid3fmt13format_simple17h81d8119774* .text._ZN57_$LT$uuid..fmt..Simple$u20$as$u20$c*
  .text._ZN57_$LT$uuid..rng..imp..RngImp$u20$as$* .text._ZN98_$LT$uuid..timestamp..context..v7_s*
)
*want-*(
  .text._ZN4want3new17h0f7f686043bb1c49E* .text._ZN4want5Giver9poll_want17h6d2322635010f*
  .text._ZN64_$LT$want..State$u20$as$u20$core..c*
)
*whoami-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*xmp_writer-*(
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
*xxhash_rust-*(
  .text._ZN11xxhash_rust4xxh320xxh3_stateful_upd*
)
*zbus-*(
  .text._RNvNtCslNYArtu3iFV_5alloc5boxed14box_ne* .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text._RNvXs_NtNtCsgEmfK2I1SDS_4core3str7patte* .text._RNvXsq_NtCslNYArtu3iFV_5alloc6stringNtB*
  .text.unlikely._ZN5alloc7raw_vec19RawVec$LT$T$C$A$GT$8g* .text.unlikely._ZN5alloc7raw_vec20RawVecInner$LT$A$GT$1*
)
*zip-*(
  .text._RNvXs0_NtNtCsgEmfK2I1SDS_4core3str7patt* .text._RNvXsX_NtNtCsgEmfK2I1SDS_4core3fmt3numy*
  .text._RNvXsZ_NtCslNYArtu3iFV_5alloc6stringNtB*
)
} } INSERT BEFORE .text;
